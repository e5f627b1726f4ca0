// The slash commands. What is typed here is the user's own word.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import type { Chat, Reply } from '@conductor/chat'
import { noticeOf } from './conversations.ts'
import type { Invocation } from './dsh.ts'

interface Command {
  readonly name: string
  readonly description: string
  /** Without one, dsh sends a command with arguments to the model as chat. */
  readonly hint: string
  readonly run: (chat: Chat, line: string, call: Invocation) => Promise<Reply>
}

const TEXT = { type: 'string' } as const

const review: Command = {
  name: 'review',
  description: 'Have a panel of agents review files or a branch',
  hint: 'FILE... | --diff REVISION [--dimensions a,b,c] [--focus "TEXT"] [--reproduce]',
  async run(chat, line, { agent, signal }) {
    const { values, positionals } = flagsOf(review, line, {
      diff: TEXT,
      dimensions: TEXT,
      focus: TEXT,
      reproduce: { type: 'boolean' },
    })
    const { diff, dimensions, focus, reproduce } = values
    if (positionals.length === 0 && diff === undefined) throw usage(review)
    const input = {
      // dsh's file picker writes @path.
      files: positionals.map((file) => file.replace(/^@/, '')),
      dimensions: dimensions?.split(/[,，、]/).filter((one) => one.trim()),
      diff,
      focus,
      reproduce,
    }
    const reply = await chat.delegate({ playbook: 'review-panel', input }, { signal })
    tellAgent(agent, { text: `${reply.text}\nThe user typed: /review ${line.trim()}` })
    return reply
  },
}

const done: Command = {
  name: 'done',
  description: "Run the project's checks on the work as it stands, and test the tests",
  hint: '[--base REVISION] [--hunks]',
  async run(chat, line, { agent, signal }) {
    const { values, positionals } = flagsOf(done, line, { base: TEXT, hunks: { type: 'boolean' } })
    if (positionals.length > 0) throw usage(done)
    const reply = await chat.done({ by: 'user', ...values, signal })
    tellAgent(agent, { ...reply, text: `${reply.text}\nThe user typed: /done ${line.trim()}` })
    return reply
  },
}

function tellAgent(agent: Invocation['agent'], reply: Reply): void {
  // dsh hides a command's result until the chat has had a turn.
  const events = agent.session.snapshotEvents?.() ?? agent.session.events
  const isBlank = events?.some(({ type }) => type === 'turn/start') === false
  agent[isBlank ? 'followup' : 'inject'](noticeOf(reply))
}

const run: Command = {
  name: 'run',
  description: 'Show, resume or cancel a Conductor run',
  hint: 'status [RUN] | resume [RUN] [--retry-failed] [--budget tokens=N] | cancel [RUN]',
  async run(chat, line, { signal }) {
    const flags = { 'retry-failed': { type: 'boolean' }, budget: { ...TEXT, multiple: true } } as const
    const { values, positionals } = flagsOf(run, line, flags)
    const [action = 'status', id, extra] = positionals
    const { 'retry-failed': retryFailed, budget } = values
    const options = { by: 'user', signal } as const
    if (extra !== undefined || (action !== 'resume' && (retryFailed || budget))) throw usage(run)
    if (action === 'status') return chat.status(runOf(run, id), options)
    if (action === 'resume') return chat.resume(runOf(run, id), { ...options, retryFailed, budget })
    if (action === 'cancel') return chat.cancel(runOf(run, id), options)
    throw usage(run)
  },
}

const decide: Command = {
  name: 'decide',
  description: "Show Conductor's open decisions again, or answer one",
  hint: '[RUN] | RUN DECISION OPTION [NOTE]',
  async run(chat, line, { signal }) {
    const [word, id, option, ...note] = wordsOf(line)
    const number = runOf(decide, word)
    if (number === undefined || id === undefined) return chat.showCards(number, { by: 'user', signal })
    if (option === undefined) throw usage(decide)
    return chat.respond(number, { id }, option, note.join(' ') || undefined)
  },
}

export const COMMANDS: readonly Command[] = [review, done, run, decide]

const usage = ({ name, hint }: Command): Error => new Error(`Usage: /${name} ${hint}`)

/** Words in double quotes, straight or curly, stay together. So do those in single quotes, if they are whole words. */
const wordsOf = (line: string): string[] =>
  (line.match(/'[^']*'(?!\S)|(?:["“][^"”]*["”]|\S)+/g) ?? []).map((word) =>
    /^'.*'$/s.test(word) ? word.slice(1, -1) : word.replace(/["“]([^"”]*)["”]/g, '$1'),
  )

function flagsOf<Options extends ParseArgsOptionsConfig>(command: Command, line: string, options: Options) {
  try {
    return parseArgs({ args: wordsOf(line), options, allowPositionals: true })
  } catch {
    throw usage(command)
  }
}

function runOf(command: Command, word: string | undefined): number | undefined {
  if (word !== undefined && !/^#?[1-9]\d*$/.test(word)) throw usage(command)
  return word === undefined ? undefined : Number(word.replace('#', ''))
}
