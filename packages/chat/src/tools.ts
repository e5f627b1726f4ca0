// The model's tools. None takes an answer to a card, or an approval.
import { playbooks } from '@conductor/playbooks'
import { z } from 'zod'
import type { Chat } from './chat.ts'
import { EXAMPLE } from './guide.ts'
import { forModel, messageOf, type Reply } from './reply.ts'
import { sweep } from './watch.ts'

export interface Tool {
  readonly name: string
  readonly description: string
  readonly parameters: { readonly type: 'object' }
  readonly readOnly: boolean
  readonly call: (chat: Chat, args: unknown, signal: AbortSignal | undefined) => Promise<Reply>
}

function tool<Shape extends z.ZodRawShape>(
  about: Pick<Tool, 'name' | 'description' | 'readOnly'>,
  shape: Shape,
  call: (chat: Chat, args: z.output<z.ZodObject<Shape>>, signal: AbortSignal | undefined) => Promise<Reply>,
): Tool {
  const schema = z.strictObject(shape)
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { target: 'draft-7' })
  return {
    ...about,
    parameters: { ...parameters, type: 'object' },
    async call(chat, args, signal) {
      // Models write null for what they leave out.
      const parsed = schema.safeParse(
        Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null)),
      )
      if (parsed.success) return call(chat, parsed.data, signal)
      throw new Error(`The arguments are wrong:\n${z.prettifyError(parsed.error)}`)
    },
  }
}

const run = z.int().min(1).max(1e9).optional().describe("The run's number. Default: the latest")
/** Some models send an object as its JSON text. */
const object = (about: string) => z.preprocess(parsedIfText, z.looseObject({})).optional().describe(about)

function parsedIfText(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

export const TOOLS: readonly Tool[] = [
  tool(
    {
      name: 'conductor_delegate',
      description:
        'Hands work to background agents under a contract, and returns once the run has started. Give either `contract`, or `playbook` with `input`. An invalid request comes back as a list of fixes. The user is asked first about commands, write access, programs as agents and large budgets.',
      readOnly: false,
    },
    {
      contract: object(`A JSON contract, such as ${JSON.stringify(EXAMPLE)}`),
      playbook: z.enum(Object.keys(playbooks)).optional(),
      input: object('For review-panel: {"files":["plan.md"],"dimensions":["NAME: brief"]} or {"diff":"main"}'),
    },
    async (chat, { contract, playbook, input }, signal) => {
      if (playbook && !contract) return chat.delegate({ playbook, input: input ?? {} }, { signal })
      if (contract && !playbook && !input) return chat.delegate({ contract }, { signal })
      throw new Error('Give either `contract` alone, or `playbook` with its `input`.')
    },
  ),
  tool(
    {
      name: 'conductor_status',
      description: "A run's progress or, once it has stopped, its top findings, its failures and its open decisions.",
      readOnly: true,
    },
    { run, wait: z.number().min(0).max(600).optional().describe('Seconds to wait for it to stop. Default 0') },
    (chat, { run, wait = 0 }, signal) => chat.status(run, { by: 'model', waitMs: wait * 1000, signal }),
  ),
  tool(
    { name: 'conductor_report', description: "A run's full report in Markdown, a page at a time.", readOnly: true },
    { run, offset: z.int().min(0).max(1e9).optional() },
    (chat, { run, offset }) => chat.report(run, offset),
  ),
  tool(
    {
      name: 'conductor_show_decisions',
      description: "Shows a run's open decisions to the user again, and waits for them. Only the user can answer.",
      readOnly: false,
    },
    { run },
    (chat, { run }, signal) => chat.showCards(run, { by: 'model', signal }),
  ),
  tool(
    {
      name: 'conductor_resume',
      description: 'Goes on with a run that has stopped. Finished work is not paid for again.',
      readOnly: false,
    },
    { run, retryFailed: z.boolean().optional().describe('Start the failed lanes afresh. The user is asked first') },
    (chat, { run, retryFailed = false }, signal) => chat.resume(run, { by: 'model', retryFailed, signal }),
  ),
  tool(
    { name: 'conductor_cancel', description: 'Ends a run and its agents.', readOnly: false },
    { run },
    (chat, { run }, signal) => chat.cancel(run, { by: 'model', signal }),
  ),
  tool(
    {
      name: 'conductor_done',
      description:
        "Call it before you say that work is done. It runs the project's checks on the files as they are, shows that the tests can fail, and reads the diff for weakened tests. The work is done only if the run passed.",
      readOnly: false,
    },
    { hunks: z.boolean().optional().describe('Also list the changes that no test notices. Slower') },
    (chat, { hunks }, signal) => chat.done({ by: 'model', hunks, signal }),
  ),
]

/** Never rejects. Where the agent cannot be woken, the news of other runs comes with the result. */
export async function callTool(
  chat: Chat,
  { call }: Pick<Tool, 'call'>,
  args: unknown,
  signal?: AbortSignal,
): Promise<{ readonly text: string; readonly isError: boolean }> {
  try {
    const replies = [await call(chat, args, signal)]
    // The call's own result must not be lost to a fault in another run.
    if (!chat.host.tell && !signal?.aborted) await sweep(chat, (news) => replies.push(news)).catch(() => {})
    return { text: replies.map(forModel).join('\n\n'), isError: false }
  } catch (error) {
    return { text: messageOf(error), isError: true }
  }
}
