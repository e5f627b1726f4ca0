// The command lines that we tell people to run.
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { listDeliverable } from './deliverable.ts'
import { inert } from './inert.ts'
import type { Rerun } from './options.ts'
import { shellLine } from '@conductor/contract/internal'
import type { Translator } from './translate.ts'
import { commaList } from './words.ts'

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

export function nextSteps(state: RunState, t: Translator, { again, changedSince = [] }: Rerun = {}): NextStep[] {
  const { run, status } = state
  const steps = []
  if (status === 'running') steps.push({ command: `conductor status ${run}`, why: t(msg`See how far it is`) })
  const isOver =
    state.result !== null && !state.result.partial && state.decisions.every(({ answer }) => answer !== null)
  if ((status === 'waiting' && !isOver) || (status === 'failed' && state.result?.partial))
    steps.push({ command: `conductor resume ${run}`, why: t(msg`Go on once you have decided`) })
  if (status === 'paused' || status === 'interrupted')
    steps.push({ command: `conductor resume ${run}`, why: t(msg`Go on; finished work is kept`) })
  const retryable =
    state.lanes.some((lane) => lane.status === 'failed') || state.reviews.some((review) => review.failure)
  if (status === 'failed' && !state.tasks) {
    if (state.lanes.some(({ failure }) => failure?.code === 'missing_result' || failure?.code === 'invalid_result'))
      steps.push({
        command: `conductor logs ${run} --prompt`,
        why: t(msg`See what the agent was asked, and what it printed`),
      })
    const command = again?.map(shellWord).join(' ') ?? ''
    const names = t(commaList([...changedSince.slice(0, 3), ...(changedSince.length > 3 ? ['…'] : [])]))
    if (names)
      steps.push({
        command,
        why: t(msg`Your files have changed since (${names}), and a resume would use the old ones. Start a new run`),
      })
    else if (retryable)
      steps.push(
        {
          command: `conductor resume ${run} --retry-failed`,
          why: t(msg`Run only what failed again, on the files as they were`),
        },
        { command, why: t(msg`If you have changed your files since, start a new run instead`) },
      )
  }
  const [dismissible, ...others] = state.findings.filter(({ blocking, fingerprint }) => blocking && fingerprint)
  if (status === 'flagged' && dismissible)
    steps.push({
      command: `conductor dismiss ${run} ${others.length > 0 ? 'FINGERPRINT' : shellWord(dismissible.fingerprint ?? '')} --reason TEXT`,
      why: t(msg`If a finding is wrong, dismiss it`),
    })
  const applied = new Set(state.applications.flatMap((entry) => (entry.status === 'applied' ? entry.lanes : [])))
  const unapplied = listDeliverable(state).some(({ lane }) => !applied.has(lane))
  if (unapplied && status !== 'running')
    steps.push(
      { command: `conductor diff ${run}`, why: t(msg`See the patch`) },
      state.tasks
        ? {
            command: `conductor apply ${run} --branch conductor-${run}`,
            why: t(msg`Make a branch with one commit for each task that landed`),
          }
        : { command: `conductor apply ${run}`, why: t(msg`Apply the passed lanes' patches to your files`) },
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
