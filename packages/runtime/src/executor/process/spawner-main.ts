// The program of the spawner process. It is sent as source text, so it may use nothing from outside its own body.
import type { ChildProcessWithoutNullStreams } from 'node:child_process'

export type StreamName = 'stdout' | 'stderr'

export type Request =
  | {
      readonly kind: 'start'
      readonly id: number
      readonly argv: readonly string[]
      readonly cwd: string
      readonly env: Readonly<Record<string, string>>
      /** With a text, stdin gets it and is closed. */
      readonly input: string | undefined
    }
  /** `null` closes stdin. */
  | { readonly kind: 'input'; readonly id: number; readonly text: string | null }
  /** Gives up on pipes that some other process holds open. */
  | { readonly kind: 'abandon'; readonly id: number }
  | { readonly kind: 'dismiss' }

export type Notice = { readonly id: number } & (
  | { readonly kind: 'started'; readonly pid: number }
  | { readonly kind: 'failed'; readonly code: string | undefined; readonly message: string }
  /** Bytes as Latin-1. Strings make the collector run, whereas it would let some 64 MiB of buffers pile up first. */
  | { readonly kind: 'output'; readonly name: StreamName; readonly chunk: string }
  | { readonly kind: 'exited'; readonly exitCode: number | null; readonly signal: string | null }
  /** Both pipes have ended. */
  | { readonly kind: 'closed' }
)

/** `marker` is in the environment of every job. If Conductor goes away without a word, they are all killed. */
export function spawnerMain(marker: string): void {
  const { spawn } = process.getBuiltinModule('node:child_process')
  const { readdirSync, readFileSync } = process.getBuiltinModule('node:fs')
  const children = new Map<number, ChildProcessWithoutNullStreams>()
  const tell = (notice: Notice, sent = (): void => {}): unknown => process.send?.(notice, sent)
  const quietly = <A>(action: () => A): A | undefined => {
    try {
      return action()
    } catch {
      return undefined
    }
  }

  function start({ id, argv: [file = '', ...args], cwd, env, input }: Extract<Request, { kind: 'start' }>): void {
    const fail = ({ code, message }: NodeJS.ErrnoException): unknown => tell({ id, kind: 'failed', code, message })
    let child: ChildProcessWithoutNullStreams
    try {
      child = spawn(file, args, { cwd, env, detached: true }).on('error', fail)
    } catch (error) {
      return void fail(error as Error)
    }
    if (child.pid === undefined) return
    children.set(id, child)
    tell({ id, kind: 'started', pid: child.pid })
    child.stdin.on('error', () => {})
    if (input !== undefined) child.stdin.end(input)
    for (const name of ['stdout', 'stderr'] as const) {
      const stream = child[name].setEncoding('latin1')
      // One chunk at a time, so that output cannot pile up here.
      stream.on(
        'data',
        (chunk: string) => (stream.pause(), tell({ id, kind: 'output', name, chunk }, () => stream.resume())),
      )
    }
    child.on('exit', (exitCode, signal) => tell({ id, kind: 'exited', exitCode, signal }))
    child.on('close', () => (children.delete(id), tell({ id, kind: 'closed' })))
  }

  function killAll(): void {
    const kill = (id: number): unknown => quietly(() => process.kill(id, 'SIGKILL'))
    const isMarked = (pid: string): unknown => quietly(() => readFileSync(`/proc/${pid}/environ`).includes(marker))
    for (const { pid } of children.values()) if (pid) kill(-pid)
    for (let round = 0; round < 10; round++) {
      const strays = (quietly(() => readdirSync('/proc')) ?? []).filter((pid) => Number(pid) > 0 && isMarked(pid))
      if (strays.length === 0) break
      for (const pid of strays) for (const id of [-Number(pid), Number(pid)]) kill(id)
    }
  }

  process.on('message', (request: Request) => {
    if (request.kind === 'dismiss') process.exit()
    if (request.kind === 'start') return start(request)
    const child = children.get(request.id)
    if (request.kind === 'abandon') for (const stream of child?.stdio ?? []) stream?.destroy()
    else if (request.text === null) child?.stdin.end()
    else child?.stdin.write(request.text)
  })
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => {})
  process.on('disconnect', () => (killAll(), process.exit()))
}
