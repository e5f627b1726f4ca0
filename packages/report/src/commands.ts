// The command lines that we tell people to run.
import type { RunState } from '@conductor/contract'
import { listDeliverable } from './deliverable.ts'
import { inert } from './inert.ts'
import type { Messages } from './messages/index.ts'
import type { Rerun } from './options.ts'
import { shellLine } from '@conductor/contract/internal'

export function decideCommand(run: number, id: string, option: string, note?: string): string {
  const operands = [id, option].map(shellWord)
  const flags = note === undefined ? [] : ['--note', shellWord(note)]
  const dashed = id.startsWith('-') || option.startsWith('-')
  return ['conductor decide', run, ...(dashed ? [...flags, '--', ...operands] : [...operands, ...flags])].join(' ')
}

export interface NextStep {
  /** Empty where it is not known. */
  readonly command: string
  readonly why: string
}

export function nextSteps(state: RunState, m: Messages, { again, changedSince = [] }: Rerun = {}): NextStep[] {
  const { run, status } = state
  const steps = []
  if (status === 'running') steps.push({ command: `conductor status ${run}`, why: m.next.follow })
  const isOver =
    state.result !== null && !state.result.partial && state.decisions.every(({ answer }) => answer !== null)
  if ((status === 'waiting' && !isOver) || (status === 'failed' && state.result?.partial))
    steps.push({ command: `conductor resume ${run}`, why: m.next.afterDeciding })
  if (status === 'paused' || status === 'interrupted')
    steps.push({ command: `conductor resume ${run}`, why: m.next.resume })
  const retryable =
    state.lanes.some((lane) => lane.status === 'failed') || state.reviews.some((review) => review.failure)
  if (status === 'failed' && !state.tasks) {
    const command = again?.map(shellWord).join(' ') ?? ''
    const names = m.list([...changedSince.slice(0, 3), ...(changedSince.length > 3 ? ['…'] : [])])
    if (names) steps.push({ command, why: m.outcome.filesChangedSince(names) })
    else if (retryable)
      steps.push(
        { command: `conductor resume ${run} --retry-failed`, why: m.next.retry },
        { command, why: m.outcome.newRun },
      )
  }
  if (status === 'flagged' && state.findings.some(({ blocking, fingerprint }) => blocking && fingerprint))
    steps.push({ command: `conductor dismiss ${run} FINGERPRINT --reason TEXT`, why: m.since.dismissNext })
  const applied = new Set(state.applications.flatMap((entry) => (entry.status === 'applied' ? entry.lanes : [])))
  const unapplied = listDeliverable(state).some(({ lane }) => !applied.has(lane))
  if (unapplied && status !== 'running')
    steps.push(
      { command: `conductor diff ${run}`, why: m.outcome.seePatch },
      state.tasks
        ? { command: `conductor apply ${run} --branch conductor-${run}`, why: m.tasks.commitEach }
        : { command: `conductor apply ${run}`, why: m.next.apply },
    )
  return steps
}

function shellWord(word: string): string {
  if (inert(word) === word && !/[\n\t]/.test(word)) return shellLine([word])
  // What a terminal cannot show is written byte by byte.
  const bytes = Array.from(new TextEncoder().encode(word), (byte) => {
    const character = String.fromCharCode(byte)
    return /[\w ./-]/.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`
  })
  return `$'${bytes.join('')}'`
}
