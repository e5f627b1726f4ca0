import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { installPaths } from '@conductor/adapter'
import type { Host, Task } from '@conductor/contract'
import { msg, type Reply } from '@conductor/contract/internal/text'
import { prepare } from '../launch.ts'
import { replyOf } from '../reply.ts'
import type { Setup } from '../setup.ts'
import { section } from '../user-home.ts'
import { EventStream } from './event-stream.ts'

export interface Offer {
  readonly program: string
  /** The flags that the headless profile's help lists. */
  readonly flags: ReadonlySet<string>
}

/** One attempt on a dsh with `--json`. Its home lasts as long as the scratch folder, so a session can be continued. */
export async function runStreamed({ program, flags }: Offer, setup: Setup, task: Task, host: Host): Promise<Reply> {
  const { mode, env, disabled, plugin, save } = prepare(setup, task, host)
  const home = join(host.scratch, 'dsh-home')
  mkdirSync(home, { recursive: true })
  // There is no settings file any more: each of its sections is a row's config.
  const modelRows = ['llm-deepseek', 'llm-pi-ai', ...(setup.isDefault ? [] : ['agent-default-model'])]
    .map((id) => ({ id, config: section(setup.settings[id]) }))
    .filter(({ config }) => Object.keys(config).length > 0)
  const patch = [...modelRows, ...disabled, ...(task.expectedArtifacts.length > 0 ? [plugin] : [])]

  const argv = [program, '--profile', 'headless', '--patch', save('patch.json', JSON.stringify(patch)), '--json']
  if (flags.has('--permission-mode')) argv.push('--permission-mode', mode)
  if (flags.has('--approval-policy')) argv.push('--approval-policy', 'never')
  if (task.conversation !== undefined) argv.push('--session-id', task.conversation)
  const stream = new EventStream(flags.has('--session-id'))
  const exit = await host.spawn({
    argv: [...argv, '-'],
    env: { ...env, DSH_HOME: home },
    hosts: setup.hosts,
    readable: installPaths(program),
    stdin: task.prompt,
    onLine: (line) => host.progress(stream.read(line)),
  })

  const reply = replyOf(stream, exit, { mode, credential: setup.credential })
  const { conversation, error } = stream
  const refusedToContinue = conversation === undefined ? exit.exitCode === 1 : conversation !== task.conversation
  if (task.conversation !== undefined && refusedToContinue) {
    const failure = {
      code: 'incomplete',
      message: msg`dsh no longer has the conversation.`,
      conversationLost: true,
    } as const
    return { status: 'failed', failure, usage: reply.usage ?? {} }
  }
  if (error && !stream.ending)
    return {
      status: 'failed',
      failure: { code: 'nonzero_exit', message: msg`dsh reported: ${error}` },
      usage: reply.usage ?? {},
    }
  return { ...reply, ...(conversation && { conversation }) }
}
