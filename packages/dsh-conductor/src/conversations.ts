// A chat for each of dsh's main agents.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { Chat, forModel, type Reply, watch } from '@conductor/chat'
import { ask } from './ask.ts'
import type { Agent, Context, Notice } from './dsh.ts'

export const CLI = join(import.meta.dirname, 'cli/main.js')

export const warn = (message: string): void => console.error(`dsh-conductor: ${message}`)

export const noticeOf = (reply: Reply): Notice => ({
  id: randomUUID(),
  role: 'user',
  content: [{ type: 'text', text: forModel(reply) }],
  source: {
    kind: 'conductor',
    form: 'notice',
    summary: (reply.text.split('\n')[0] ?? '').slice(0, 120).toWellFormed(),
  },
})

export class Conversations {
  private readonly ctx: Context
  private readonly chats = new Map<Agent, { readonly chat: Chat; readonly stop: AbortController }>()

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  /** A subagent acts in its main agent's chat, where the user is. */
  of(agent: Agent): Chat {
    const { origin, parentSession } = agent.session.header
    const owner = origin === 'subagent' && parentSession && this.ctx.get('agents')?.get(parentSession)
    if (owner) return this.of(owner)
    const known = this.chats.get(agent)
    if (known) return known.chat
    const { ctx } = this
    const chat = new Chat({
      cwd: agent.session.header.cwd ?? process.cwd(),
      conversation: agent.id,
      via: 'chat',
      cli: CLI,
      locale: () =>
        ctx
          .get('settings')
          ?.describe()
          .find(({ ns }) => ns === 'locale')?.value?.preference,
      ask: (card, signal) => ask(ctx, agent, card, signal),
      async tell(reply) {
        agent.followup(noticeOf(reply))
        // The message is queued either way, so a fault here must not have it sent again.
        try {
          await ctx.get('sessions')?.flush(agent.session)
        } catch (error) {
          warn(String(error))
        }
      },
    })
    const stop = new AbortController()
    this.chats.set(agent, { chat, stop })
    void watch(chat, stop.signal, warn)
    return chat
  }

  close(agent: Agent): void {
    this.chats.get(agent)?.stop.abort()
    this.chats.delete(agent)
  }

  closeAll(): void {
    for (const agent of this.chats.keys()) this.close(agent)
  }
}
