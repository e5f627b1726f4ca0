import type { Failure, LaneState, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { nextSteps } from '../commands.ts'
import { conclusions, rulesNotes, warnings } from '../conclusions.ts'
import { coverageNotes } from '../coverage.ts'
import { failures, spend } from '../describe.ts'
import { applicationFacts } from '../facts.ts'
import { duration } from '../format.ts'
import { gapsBesidesCoverage, weightyGaps } from '../gaps.ts'
import { headline } from '../headline.ts'
import { inert, oneLine } from '../inert.ts'
import type { ResultOptions } from '../options.ts'
import { listPatchFacts } from '../patch-summary.ts'
import { groupOf, isSetAside, SET_ASIDE, stands, weightiestFirst } from '../standing.ts'
import { cardLines } from './card.ts'
import { pad, widest } from './columns.ts'
import { findingLines } from './finding.ts'
import { LOOKS, Screen } from './screen.ts'
import { taskLines } from './tasks.ts'
import { withoutTaskWork } from '../tasks.ts'
import { describeSandbox } from '../sandbox.ts'
import { localize } from '../translate.ts'
import { CHANGES, HEADINGS, aside, many, pair } from '../words.ts'

const SHOWN = {
  findings: 8,
  setAside: 4,
  failures: 10,
  stderr: 15,
  lanes: 8,
  facts: 6,
  files: 5,
  decisions: 5,
  gaps: 6,
}
const WITH_FINDINGS = { mark: '●', tone: 'yellow' } as const

/** What `conductor run` prints at the end. Long lists are cut; report.md has them whole. Ends with a line feed. */
export function renderResult(given: RunState, options: ResultOptions = {}): string {
  const state = localize(given, options.lang ?? given.lang)
  return resultText(state, new Screen(options, state.lang), true, options)
}

export function resultText(whole: RunState, screen: Screen, cards: boolean, options: ResultOptions): string {
  const { verbose = false } = options
  const state = withoutTaskWork(whole)
  // Findings still need the decisions, to say which one they wait for.
  const asking = cards ? state : { ...state, decisions: [] }
  const { t } = screen
  const { text, isPassWithFindings } = headline(state, t)
  const { mark, tone } = isPassWithFindings ? WITH_FINDINGS : LOOKS[state.status]
  const weighed = weightiestFirst(state.findings.filter(stands))
  const reproduced = weighed.filter((finding) => groupOf(finding) === 'reproduced')
  const standing = weighed.filter((finding) => groupOf(finding) !== 'reproduced')
  const setAside = Map.groupBy(
    state.findings.filter((finding) => !stands(finding)),
    (finding) => (isSetAside(groupOf(finding)) ? groupOf(finding) : 'disputed'),
  )
  // Where there are findings, they say what the lanes' summaries would.
  const passed = state.lanes.filter(
    ({ status, patch, artifacts }) =>
      status === 'passed' && (verbose || patch || artifacts.length > 0 || state.findings.length === 0),
  )
  const gaps = verbose
    ? [...coverageNotes(state, t, SHOWN.files), ...gapsBesidesCoverage(state, t)]
    : weightyGaps(state, t, SHOWN.files)
  const next = nextSteps(asking, t, options)
  // A playbook that fails itself has its summary for a message, and that is shown already.
  const distinct = failures(state, t).filter(({ failure }) => failure.message !== state.result?.summary)
  // Lanes that failed in the very same way are shown once, with the first one's log.
  const alike = Map.groupBy(distinct, ({ failure }) => JSON.stringify([failure.code, failure.message, failure.stderr]))
  const failed = [...alike.values()].flatMap(([first, ...others]) =>
    first
      ? { ...first, owner: others.length > 0 ? t(msg`${first.owner} and ${others.length} more`) : first.owner }
      : [],
  )
  const lines = [
    screen.row([
      [`${mark} ${text}`, tone],
      [` · ${oneLine(state.name)}`, 'bold'],
      [` · ${duration(state.elapsedMs)}`, 'dim'],
    ]),
    ...taskLines(whole, screen),
    ...warnings(state, t, { brief: !verbose }).flatMap((warning) =>
      screen.prose(warning, { tone: tone === 'red' ? 'red' : 'yellow' }),
    ),
    ...screen.prose(state.result?.summary ?? '', { maxLines: 20 }),
    ...conclusions(state, t, { brief: !verbose }).flatMap((conclusion) => screen.prose(conclusion)),
    ...rulesNotes(state, t).flatMap((note) => screen.prose(note, { tone: 'yellow' })),
    ...screen.section(
      t(HEADINGS.failures),
      screen.some(failed, SHOWN.failures, ({ owner, failure }) => failureLines(owner, failure, screen)),
    ),
    ...screen.section(
      t(HEADINGS.reproduced),
      screen.some(reproduced, SHOWN.findings, (finding) => findingLines(finding, state, screen)),
    ),
    ...screen.section(
      t(HEADINGS.findings),
      screen.some(standing, SHOWN.findings, (finding) => findingLines(finding, state, screen)),
    ),
    ...SET_ASIDE.flatMap((group) =>
      screen.section(
        t(HEADINGS[group]),
        screen.some(setAside.get(group) ?? [], SHOWN.setAside, (finding) => findingLines(finding, state, screen)),
      ),
    ),
    ...screen.section(
      t(HEADINGS.lanes),
      screen.some(passed, SHOWN.lanes, (lane) => laneLines(lane, state, screen)),
    ),
    ...screen.section(t(HEADINGS.result), [
      ...screen.some(state.result?.artifacts ?? [], SHOWN.files, ({ path }) => [`  ${screen.paint(path, 'cyan')}`]),
      ...applicationFacts(state, t).flatMap((fact) => screen.prose(fact)),
    ]),
    ...screen.section(
      t(HEADINGS.gaps),
      screen.some(gaps, verbose ? Infinity : SHOWN.gaps, (gap) => screen.prose(gap, { lead: '- ', maxLines: 3 })),
    ),
    // A task's row says how to see its card.
    ...(state.tasks ? [] : openDecisions(asking, screen)),
    '',
    ...footer(whole, screen, verbose),
    ...screen.section(
      t(HEADINGS.next),
      (next.length > 0
        ? next
        : [{ why: t(msg`Read the full report`), command: `conductor report ${state.run}` }]
      ).flatMap(({ why, command }) => [
        ...screen.prose(why),
        ...(command ? [`    ${screen.paint(command, 'cyan')}`] : []),
      ]),
    ),
  ]
  return `${lines.join('\n')}\n`
}

export function openDecisions(state: RunState, screen: Screen): string[] {
  const open = state.decisions.filter(({ answer }) => answer === null)
  const cards = screen.some(open, SHOWN.decisions, (decision) => ['', ...cardLines(state.run, decision, screen, 2)])
  return screen.section(screen.t(HEADINGS.open), cards)
}

function laneLines(lane: LaneState, state: RunState, screen: Screen): string[] {
  const { t } = screen
  const files = [
    ...(lane.patch ? [t(pair(msg`Patch`, lane.patch.path))] : []),
    ...lane.artifacts.map(({ path }) => t(pair(msg`Artifact`, path))),
  ]
  const [changed = '', ...facts] = listPatchFacts(lane, state, t)
  const said = oneLine(lane.summary ? t(pair(lane.name, lane.summary)) : lane.name)
  return [
    ...screen.prose(said, { lead: `${LOOKS.passed.mark} `, leadTone: 'green', maxLines: 3 }),
    ...screen.prose(changed, { indent: 4 }),
    ...screen.some(
      lane.patch?.files ?? [],
      SHOWN.files,
      ({ path, change }) => [`      ${screen.paint(t(aside(path, CHANGES[change])))}`],
      6,
    ),
    ...screen.some(facts, SHOWN.facts, (fact) => screen.prose(oneLine(fact), { indent: 4, maxLines: 2 }), 4),
    ...screen.some(files, SHOWN.files, (file) => [`    ${screen.paint(file, 'dim')}`], 4),
  ]
}

function failureLines(owner: string, failure: Failure, screen: Screen): string[] {
  const { t } = screen
  const stderr = failure.stderr?.trim() ? inert(failure.stderr).trimEnd().split('\n') : []
  const earlier = stderr.length > SHOWN.stderr ? [t(msg`… ${many(stderr.length - SHOWN.stderr, 'earlier line')}`)] : []
  const fact = (label: string, value: string): string => `    ${screen.paint(t(pair(label, value)).trimEnd())}`
  return [
    '',
    ...screen.prose(t(pair(owner, failure.code)), { lead: `${LOOKS.failed.mark} `, leadTone: 'red', tone: 'red' }),
    ...screen.prose(failure.message, { indent: 4, maxLines: 40 }),
    ...(failure.command ? [fact(t(msg`Command`), failure.command)] : []),
    ...(stderr.length > 0 ? [fact(t(msg`End of stderr`), '')] : []),
    ...screen.quoted([...earlier, ...stderr.slice(-SHOWN.stderr)], 4),
    ...(failure.log ? [fact(t(msg`Log`), failure.log)] : []),
  ]
}

function footer(state: RunState, screen: Screen, verbose: boolean): string[] {
  const isConfined = state.sandbox === 'os' && !Object.values(state.confinement).includes('open')
  const column =
    widest([screen.t(HEADINGS.spend), screen.t(HEADINGS.sandbox), screen.t(msg`Report`), screen.t(msg`Head`)]) + 2
  const fact = (name: string, text: string): string[] =>
    screen.prose(text, { indent: 0, lead: pad(name, column), leadTone: 'dim' })
  return [
    ...(verbose || state.attempts.length > 0 ? fact(screen.t(HEADINGS.spend), spend(state, screen.t)) : []),
    ...(verbose || !isConfined ? fact(screen.t(HEADINGS.sandbox), describeSandbox(screen.t, state)) : []),
    screen.paint(pad(screen.t(msg`Report`), column), 'dim') +
      screen.paint(`.conductor/runs/${state.run}/report.md`, 'cyan'),
    ...(verbose ? [screen.paint(pad(screen.t(msg`Head`), column) + state.head, 'dim')] : []),
  ]
}
