// Whether the agent is sent back, and what it and the person are told.
import type { Call } from './call.ts'
import type { Problem } from './check.ts'
import type { Answer, Conversation } from './conversation.ts'

const MOST_REFUSALS = 3
/** Codex passes on only about 10,000 characters. */
const LONGEST = 8000

export const REFUSAL = '`conductor done` does not accept this work yet.'
const MEND =
  'Fix the cause, without weakening a test or a check. If you cannot, tell the user plainly that the work is not done.'
const EXPLAIN =
  'If your change caused this by mistake, or your task covers it, fix it. Otherwise leave it as it is, tell the user plainly, and stop: it is for them to decide.'

export const refuse = (problem: string, count = '', advice = MEND): Answer => ({
  refusal: `${REFUSAL} ${count}\n\n${problem.slice(0, LONGEST).toWellFormed()}\n\n${advice}`,
})

const tell = (headline: string, problem: string, next: string): Answer => ({
  message: `Conductor: ${headline}\n${problem.split('\n').slice(0, 5).join('\n')}\n${next}`,
})

export const giveUp = (problem: string): Answer =>
  tell(
    'the work is NOT done. The agent was refused, and has now been allowed to stop.',
    problem,
    'See it all with: conductor done',
  )

export const NOT_YET: Answer = {
  message: 'Conductor: the work is not checked yet, because agents are still at work in the background.',
}

/** The agent may have given that yes itself, and from the next turn it would count. */
export const addAcceptanceWarning = ({ message }: Answer): Answer => ({
  message: `${message}\nSomething was accepted during this turn. If that was not you, delete its line in .git/conductor-accepted.jsonl.`,
})

export interface Decision {
  readonly answer: Answer
  readonly counts?: Partial<Pick<Conversation, 'refusals' | 'reminders'>>
}

/** `isEverywhere`: the hook is the user's own, so this project may never have asked for it. */
export function decide(
  problems: readonly Problem[],
  { refusals, reminders }: Conversation,
  { background }: Call,
  isEverywhere: boolean,
): Decision {
  if (problems.length === 0) return { answer: {} }
  const has = (kind: Problem['kind']): boolean => problems.some((problem) => problem.kind === kind)
  const text = problems.map((problem) => problem.text).join('\n\n')
  const remind = (reason: string, advice: string, then: Answer): Decision =>
    reminders.includes(reason)
      ? { answer: then }
      : { answer: refuse(text, '', advice), counts: { reminders: [...reminders, reason] } }

  if (has('sandbox'))
    return {
      answer: tell(
        'the work was NOT checked.',
        text,
        'To check it unconfined, run: conductor hook install --sandbox off',
      ),
    }
  if (has('work') && background) {
    const next = 'It is checked again when the agent next stops.'
    return remind(
      'background',
      MEND,
      tell('the work is NOT done, and commands are still running in the background.', text, next),
    )
  }
  if (has('work')) {
    if (refusals >= MOST_REFUSALS) return { answer: giveUp(text) }
    const count = `This is refusal ${refusals + 1} of ${MOST_REFUSALS}.`
    return { answer: refuse(text, count), counts: { refusals: refusals + 1 } }
  }
  if (has('person'))
    return remind(
      'person',
      EXPLAIN,
      tell('the work is NOT done until you decide.', text, 'See it, and decide, with: conductor done --accept'),
    )
  const unchecked = tell('the work was NOT checked.', text, 'See it all with: conductor done')
  return isEverywhere ? { answer: unchecked } : remind('set-up', EXPLAIN, unchecked)
}
