// The main thread's end of the poller.
import { Worker } from 'node:worker_threads'
import { english, messageOf, msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '@conductor/runtime/internal/executor'
import type { Target } from '../connection.ts'
import { type Reply, type Request } from '../protocol.ts'

const REPEAT_MS = 60_000

export interface PollerSetup {
  readonly target: Target
  readonly name: string
  readonly concurrency: number
  /** Task queues. */
  readonly jobs: readonly string[]
  readonly probes: readonly string[]
  readonly home: string
}

export type FromPoller =
  | { readonly type: 'ready' }
  | { readonly type: 'request'; readonly n: number; readonly request: Request }
  | { readonly type: 'cancel'; readonly n: number }
  | { readonly type: 'log'; readonly message: string }
  | { readonly type: 'ended'; readonly error: string | null }

export type ToPoller = { readonly type: 'reply'; readonly n: number; readonly reply: Reply } | { readonly type: 'stop' }

export interface Poller {
  /** Settles when no request is running any more. */
  readonly ended: Promise<void>
  stop(): void
}

/** Resolves once it polls. `handle` must not reject. */
export function startPoller(
  setup: PollerSetup,
  handle: (request: Request, signal: AbortSignal) => Promise<Reply>,
  notice: (message: Text) => void,
): Promise<Poller> {
  const file = new URL(import.meta.url.endsWith('.ts') ? './poller.ts' : './poller.js', import.meta.url)
  const thread = new Worker(file, { workerData: setup })
  const post = (message: ToPoller): void => thread.postMessage(message)
  const running = new Map<number, { readonly cancel: AbortController; readonly done: Promise<void> }>()
  const said = new Map<string, number>()
  const ready = Promise.withResolvers<Poller>()
  const over = Promise.withResolvers<string | null>()
  const ended = over.promise.then(async (error) => {
    for (const { cancel } of running.values()) cancel.abort()
    await Promise.all([...running.values()].map(({ done }) => done))
    await thread.terminate()
    if (error === null) return
    const { address } = setup.target.options
    throw new ConductorError(
      'unavailable',
      msg`The worker cannot poll ${address}: ${error}\nFix that, and start it again.`,
    )
  })
  ended.catch(ready.reject)

  thread.on('error', (error) => over.resolve(english(messageOf(error))))
  thread.on('message', (message: FromPoller) => {
    switch (message.type) {
      case 'ready':
        return ready.resolve({ ended, stop: () => post({ type: 'stop' }) })
      case 'request': {
        const { n, request } = message
        const cancel = new AbortController()
        const done = handle(request, cancel.signal).then((reply) => {
          running.delete(n)
          post({ type: 'reply', n, reply })
        })
        return void running.set(n, { cancel, done })
      }
      case 'cancel':
        return running.get(message.n)?.cancel.abort()
      case 'log': {
        // While the server is away, every poll says so.
        const gist = message.message.replace(/\d+/g, '').slice(0, 40)
        if (Date.now() - (said.get(gist) ?? 0) < REPEAT_MS) return
        said.set(gist, Date.now())
        return notice(msg`Temporal: ${message.message}`)
      }
      case 'ended':
        return over.resolve(message.error)
    }
  })
  return ready.promise
}
