// What every format says first, as plain sentences that are not yet escaped.
import type { LaneState, RunState } from '@conductor/contract'
import { joinClauses, type Message, msg } from '@conductor/contract/internal/text'
import { unreadNotes } from './coverage.ts'
import { SEVERITIES } from './describe.ts'
import { count, moment } from './format.ts'
import { groupOf, GROUPS } from './standing.ts'
import { shift } from './story.ts'
import { commitNotes, dismissalWarnings, sinceNotes } from './since.ts'
import type { Translator } from './translate.ts'
import { SEVERITY_NAMES, STATUSES, UNFINISHED, VERDICTS, aside, commaList, countOfKind, many } from './words.ts'

/** Nothing was left unchecked. That holds too for `done` when it has its result, and waits only for a person's yes. */
export function isComplete({ status, result, lanes, decisions }: RunState): boolean {
  if (status === 'waiting') return Boolean(result) && lanes.length === 0 && decisions.length === 0
  return status === 'passed' || status === 'flagged'
}

/** Why the run must not be read as a clean review. Empty only for one that passed in full. */
export function warnings(state: RunState, t: Translator, { brief = false } = {}): string[] {
  const { status, pause, delegations } = state
  const said: string[] = []
  // A table of tasks says it better.
  if (state.tasks && !pause && (status === 'failed' || status === 'waiting')) return said
  const soughtNoFindings = delegations.length > 0 && delegations.every(({ noEvidence }) => noEvidence !== null)
  if (status === 'failed')
    said.push(
      ...(brief && soughtNoFindings
        ? []
        : [
            t(
              msg`This run failed${state.failure ? msg` (${state.failure.code})` : ''}. What follows is partial: no finding here does not mean no problem.`,
            ),
          ]),
    )
  else if (status === 'flagged') {
    const failOn = delegations.find((delegation) => delegation.status === 'flagged')?.failOn
    said.push(
      failOn
        ? t(msg`Flagged: the contract fails on findings of severity ${SEVERITY_NAMES[failOn]} or worse.`)
        : t(msg`Flagged: the playbook found something that needs your attention.`),
    )
  } else if (status !== 'passed' && !isComplete(state)) said.push(t(UNFINISHED[status]))
  if (pause) said.push(t(msg`Paused${pause.until ? msg` until ${moment(pause.until)}` : ''}: ${pause.reason}`))
  const waived = delegations.filter((delegation) => delegation.waived !== null).length
  if (waived > 0)
    said.push(
      t(msg`${many(waived, 'delegation')} failed and the playbook waived that, so part of the work is missing.`),
    )
  return [...said, ...dismissalWarnings(state, t)]
}

/** With `brief`, it leaves out each count that only says that all went well, or that a stage never ran. */
export function conclusions(state: RunState, t: Translator, { brief = false } = {}): string[] {
  const { findings, lanes, criteria, negativeCases: cases } = state
  const said: string[] = []
  const passed = lanes.filter((lane) => lane.status === 'passed').length

  // Of a lane that was asked for a patch or for files, "no findings" would read as a clean review.
  const unanchored = new Set(state.delegations.flatMap(({ key, noEvidence }) => (noEvidence === null ? [] : key)))
  const mayFind = ({ delegation, patch }: LaneState): boolean => !patch && !unanchored.has(delegation)

  if (findings.length > 0) {
    const parts = GROUPS.flatMap((group) => {
      const own = findings.filter((finding) => groupOf(finding) === group)
      const split = tally(
        own.map(({ severity }) => severity),
        SEVERITIES,
        SEVERITY_NAMES,
        t,
      )
      return own.length === 0 ? [] : t(aside(countOfKind(own.length, VERDICTS[group]), split))
    })
    said.push(t(msg`${many(findings.length, 'finding')}: ${commaList(parts)}.`))
  } else if (state.status === 'passed' && passed === lanes.length && lanes.some(mayFind))
    said.push(t(msg`No findings were reported.`))
  if (!brief || lanes.some((lane) => lane.status === 'passed' && mayFind(lane))) said.push(...unreadNotes(state, t))

  const lowered = findings.filter((finding) => shift(finding) === 'lowered').length
  const raised = findings.filter((finding) => shift(finding) === 'raised').length
  const merged = findings.reduce((sum, finding) => sum + finding.duplicates.length, 0)
  const changes = joinClauses([
    lowered && msg`lowered ${many(lowered, 'severity', 'severities')}`,
    raised && msg`raised ${many(raised, 'severity', 'severities')}`,
    merged && msg`merged ${many(merged, 'duplicate')}`,
  ])
  if (lowered + raised + merged > 0) said.push(t(msg`The review ${changes}.`))

  const others = ['failed', 'blocked', 'cancelled', 'running', 'pending'] as const
  const rest = tally(
    lanes.map(({ status }) => status),
    others,
    STATUSES,
    t,
  )
  if (brief ? lanes.length > 1 && passed < lanes.length : lanes.length > 0)
    said.push(t(msg`${count(passed)} of ${many(lanes.length, 'lane')} passed${rest && msg`; ${rest}`}.`))
  if (criteria.some(({ met }) => !brief || !met))
    said.push(
      t(
        msg`${count(criteria.filter(({ met }) => met).length)} of ${many(criteria.length, 'criterion', 'criteria')} met.`,
      ),
    )
  if (cases.some(({ rejected }) => !brief || rejected === false))
    said.push(
      t(
        msg`${count(cases.filter(({ rejected }) => rejected).length)} of ${many(cases.length, 'negative case')} rejected.`,
      ),
    )
  const showsCommits = !brief || state.commits?.base || state.commits?.dirty
  return [...said, ...sinceNotes(state, t), ...(showsCommits ? commitNotes(state, t) : [])]
}

export function rulesNotes(state: RunState, t: Translator): string[] {
  return Object.entries(state.agents).flatMap(([name, { family }]) =>
    family === 'rules'
      ? t(msg`The agent "${name}" is rules, not a model: it matches fixed patterns and does not understand the text.`)
      : [],
  )
}

function tally<Key extends string>(
  values: readonly string[],
  keys: readonly Key[],
  words: Readonly<Record<Key, Message>>,
  t: Translator,
): string {
  return t(
    commaList(
      keys.flatMap((key) => {
        const n = values.filter((value) => value === key).length
        return n === 0 ? [] : t(countOfKind(n, words[key]))
      }),
    ),
  )
}
