import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunState } from '@conductor/contract'
import type { Chat } from './chat.ts'
import { messageOf, type Reply } from './reply.ts'

const POLL_MS = 500

/** The size of each ledger when it was last read in a stopped state. Until it grows, there is nothing new. */
const quiet = new WeakMap<Chat, Map<string, number>>()

/** Hands over the news of every followed run, and gives the states that it read. */
export async function sweep(chat: Chat, deliver: (reply: Reply) => unknown): Promise<RunState[]> {
  const sizes = quiet.get(chat) ?? new Map<string, number>()
  quiet.set(chat, sizes)
  const states: RunState[] = []
  for (const one of chat.following.runs()) {
    const ledger = join(chat.host.cwd, `.conductor/runs/${one.run}/spans.jsonl`)
    const size = statSync(ledger, { throwIfNoEntry: false })?.size
    if (size === undefined || size === sizes.get(one.uuid) || chat.isBusy(one.run)) continue
    const state = await chat.followed(one)
    if (chat.isBusy(one.run)) continue
    if (state) await chat.news(state, deliver)
    if (state) states.push(state)
    // An owner can die without writing anything, so a running run is always read.
    if (state?.status !== 'running') sizes.set(one.uuid, size)
  }
  return states
}

/** For a host that can wake its agent: tells it the news and puts the cards, until `signal` aborts. It never rejects. */
export async function watch(chat: Chat, signal: AbortSignal, warn: (message: string) => void): Promise<void> {
  const tell = async (reply: Reply): Promise<void> => chat.host.tell?.(reply)
  const failed = (error: unknown): Promise<void> =>
    tell({ text: "Conductor could not act on the user's answer.", data: messageOf(error) }).catch(() => {})
  let warned = ''
  for (let pause = POLL_MS; ;) {
    // The timer keeps no process alive: the runs go on without it.
    await sleep(pause, undefined, { ref: false })
    if (signal.aborted) return
    const began = performance.now()
    try {
      for (const state of await sweep(chat, tell)) chat.cards.offer(state, signal).catch(failed)
    } catch (error) {
      if (messageOf(error) !== warned) warn((warned = messageOf(error)))
    }
    // A large ledger takes at most a twentieth of the host's time.
    pause = Math.max(POLL_MS, (performance.now() - began) * 20)
  }
}
