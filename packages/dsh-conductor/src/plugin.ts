import { callTool, forUser, GUIDE, INSTRUCTIONS, messageOf, TOOLS } from '@conductor/chat'
import { isInsideLane } from '@conductor/runtime/internal/executor'
import { COMMANDS } from './commands.ts'
import { Conversations, warn } from './conversations.ts'
import type { Context, Services } from './dsh.ts'
import { installStopHook } from './stop-hook.ts'

const HOW_TO_FOLLOW =
  'Load the skill conductor-contracts before you write a contract. You are told when a run ends or needs a decision, and the user gets the cards, so end your turn and do not poll.'

export function install(ctx: Context): void {
  if (isInsideLane()) return
  const conversations = new Conversations(ctx)
  /** Each part stands alone: a missing service or a name that is taken costs only that part. */
  const using = <Name extends keyof Services>(name: Name, work: (service: Services[Name]) => unknown): void => {
    ctx.inject([name], (inner) => guarded(() => work((inner as Pick<Services, Name>)[name])))
  }

  for (const tool of TOOLS) {
    using('tools', (tools) =>
      tools.register({
        name: tool.name,
        description: tool.description,
        parameters: tool.parameters,
        output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
        async execute(args, { agent, signal }) {
          const { text, isError } = await callTool(conversations.of(agent), tool, args, signal)
          if (isError) throw new Error(text)
          return text
        },
      }),
    )
  }
  for (const { name, description, hint, run } of COMMANDS) {
    using('commands', (commands) =>
      commands.register({
        name,
        description,
        input: { hint },
        async handler({ rawInput, ...call }) {
          try {
            return { kind: 'success', text: forUser(await run(conversations.of(call.agent), rawInput, call)) }
          } catch (error) {
            return { kind: 'error', text: messageOf(error) }
          }
        },
      }),
    )
  }
  using('systemPrompt', (prompt) =>
    prompt.section({ name: 'conductor', order: 150, text: `${INSTRUCTIONS} ${HOW_TO_FOLLOW}` }),
  )
  using('skills', (skills) =>
    skills.register({
      name: 'conductor-contracts',
      description: 'How to write a good contract for conductor_delegate, and the input of each shipped playbook.',
      source: 'runtime',
      content: GUIDE,
    }),
  )

  guarded(() => installStopHook(ctx))

  // A chat that is opened again after a restart gets its agent anew, and with it the cards and endings that it missed.
  ctx.on('agent/created', ({ agent }) => guarded(() => conversations.of(agent)))
  ctx.on('agent/disposed', ({ agent }) => guarded(() => conversations.close(agent)))
  using('agents', (agents) => agents.list().map((agent) => conversations.of(agent)))
  ctx.effect(() => () => conversations.closeAll())
}

function guarded(work: () => unknown): void {
  try {
    work()
  } catch (error) {
    warn(messageOf(error))
  }
}
