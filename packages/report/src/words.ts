// The names of states and kinds, and the forms that put phrases together. Plain text: each renderer escapes the whole.
import {
  many as countThings,
  inContext,
  listText,
  type Message,
  msg,
  type Text,
} from '@conductor/contract/internal/text'
import { count } from './format.ts'

/** Reports group the digits of a number. */
export const many = (n: number, one: string, other?: string): Message => countThings(n, one, other, count(n))

export const AFRESH_CAUSES = {
  new_lane: msg`the earlier run had no such lane`,
  contract_changed: msg`the contract has changed`,
  agent_changed: msg`the agent, its model or its version has changed`,
  review_changed: msg`the reviewer or the gate has changed`,
  unsound: msg`the earlier work did not pass`,
  whole_deliverable: msg`a patch, an output or an artifact cannot be delivered in part`,
  old_format: msg`an earlier release made that run`,
}

export const APPEAL_OUTCOMES = {
  lowered: (who: Text): Message => msg`${who} passed its test and agreed to lower the finding`,
  disagreed: (who: Text): Message => msg`${who} found it severe enough to flag the run`,
  unproven: (who: Text): Message => msg`${who} gave no sound quote for its dispute`,
  failed_test: (who: Text): Message => msg`${who} misjudged a planted finding, so its word does not count`,
  failed: (who: Text): Message => msg`${who} gave no usable answer`,
}

export const APPLICATIONS = {
  applying: msg`being applied`,
  applied: msg`applied`,
  undoing: msg`being undone`,
  undone: msg`undone`,
}

export const ATTEMPT_REASONS = {
  first: msg`started`,
  retry: msg`retrying`,
  repair: msg`repairing its answer`,
  answer: msg`going on with your answer`,
}

export const ATTEMPT_STATUSES = {
  running: msg`running`,
  answered: msg`answered`,
  failed: msg`failed`,
  cut: msg`cut off`,
}

export const CASE_KINDS = {
  gate: msg`gate`,
  reviewer: msg`reviewer`,
  work: msg`work`,
}

export const CHANGES = {
  added: msg`added`,
  modified: msg`modified`,
  deleted: msg`deleted`,
}

export const CONFINEMENTS = {
  open: msg`Reading and the network are open.`,
  openNetwork: msg`The home folder and the live workspace are hidden, and the network is open.`,
  openReads: msg`The home folder can be read, and the network is limited.`,
  listed: msg`Strict: the home folder and the live workspace are hidden, and jobs reach only listed hosts.`,
  none: msg`Strict: the home folder and the live workspace are hidden, and commands have no network.`,
}

export const LANE_GAPS = {
  lanes: (n: number, names: Text): Message =>
    msg`Nothing from ${many(n, 'lane')} that did not pass is counted: ${names}`,
  findingsOnly: (n: number, names: Text): Message =>
    msg`Of ${many(n, 'lane')} that did not pass, only findings with sound anchors are counted: ${names}`,
}

export const FINDING_STATES = {
  new: msg`new`,
  open: msg`still open`,
  fixed: msg`fixed`,
  dismissed: msg`dismissed`,
}

export const FIXED_BY = {
  repro: msg`Fixed: its repro passes now.`,
  review: msg`Fixed: the reviewer found that it no longer holds.`,
}

export const HEADINGS = {
  fixed: msg`Fixed findings`,
  dismissed: msg`Dismissed findings`,
  tasks: msg`Tasks`,
  conclusions: msg`Conclusions`,
  tested: msg`The change`,
  findings: msg`Findings`,
  reproduced: msg`Reproduced findings`,
  contested: msg`Disputed findings that stand`,
  confirmed: msg`Confirmed findings`,
  unverified: msg`Unverified findings`,
  disputed: msg`Disputed findings`,
  failures: msg`What failed`,
  result: msg`Result`,
  lanes: msg`Lanes`,
  criteria: msg`Criteria`,
  cases: msg`Negative cases`,
  decisions: msg`Decisions`,
  open: msg`For you to decide`,
  spend: msg`Spend`,
  sandbox: msg`Sandbox`,
  gaps: msg`Not checked`,
  next: msg`Next`,
  timeline: msg`Timeline`,
}

export const MET = {
  yes: msg`met`,
  no: msg`NOT met`,
  unknown: msg`could not tell`,
}

export const ON_BASE = {
  passes: msg`The test passes on the base, so this change brought the bug.`,
  fails: msg`The test fails on the base too, so the bug was there before.`,
}

export const OPTIONS = {
  hold: msg`Change nothing for now`,
  pause: msg`Pause the run`,
  recheck: msg`Have an agent look again`,
  keep: msg`Keep the finding`,
  dismiss: msg`Dismiss the finding`,
  answer: msg`Answer in your own words`,
}

export const PROOF_CHECKS = {
  passed: (names: Text): Message => msg`With the fix, the project's checks still pass: ${names}.`,
  failed_before: (names: Text): Message => msg`These checks failed already, and show no new failure: ${names}.`,
  not_run: (names: Text): Message => msg`These checks could not be run: ${names}.`,
}

export const PULL_OBSTACLES = {
  dirty: msg`The run saw uncommitted edits, so its lines may not be those of the pull request, and it has no inline comments.`,
  refused: msg`GitHub refused the inline comments, so their findings are given here.`,
  unlisted: msg`GitHub could not list the changed files or the reviews, so new findings are given here.`,
}

export const RAN_FOR = {
  check: (name: Text): Message => msg`Check "${name}"`,
  case: (name: Text): Message => msg`Negative case "${name}"`,
}

export const REJECTED = {
  yes: msg`rejected`,
  no: msg`NOT rejected`,
  unknown: msg`not run`,
}

export const REUSE = {
  reused: (n: number): Message => msg`${many(n, 'lane')} reused at no cost`,
  narrowed: (n: number): Message => msg`${many(n, 'lane')} pointed at what changed`,
}

export const REVIEW_NOTES = {
  lowered: (from: Text, to: Text): Message => msg`lowered from ${from} to ${to} in review`,
  raised: (from: Text, to: Text): Message => msg`raised from ${from} to ${to} in review`,
  keep: msg`A person decided to keep this finding.`,
  dismiss: msg`A person dismissed this finding.`,
}

export const SANDBOXES = {
  os: msg`os (the sandbox confined the processes that were started)`,
  harness: msg`harness (only each harness's own sandbox confined the agents)`,
  none: msg`none (nothing confined the agents; only hashes were compared afterwards)`,
}

export const SEVERITY_NAMES = {
  critical: msg`critical`,
  high: msg`high`,
  medium: msg`medium`,
  low: msg`low`,
}

export const STATUSES = {
  running: msg`running`,
  passed: msg`passed`,
  flagged: msg`flagged`,
  failed: msg`failed`,
  waiting: msg`waiting`,
  paused: msg`paused`,
  cancelled: msg`cancelled`,
  interrupted: msg`interrupted`,
  pending: msg`pending`,
  blocked: msg`blocked`,
}

export const TASK_STATUSES = {
  pending: msg`queued`,
  running: inContext('task', msg`running`),
  landed: msg`landed`,
  waiting: msg`needs you`,
  failed: msg`failed`,
  held: msg`held back`,
}

export const TESTED_MARKS = {
  tested: msg`Tested: a test fails when it is broken`,
  run: msg`Run, but not checked`,
  'never-run': msg`Never run`,
  added: msg`No statement, or not measured`,
}

export const THEMES = {
  auto: msg`Auto`,
  light: msg`Light`,
  dark: msg`Dark`,
}

export const UNFINISHED = {
  running: msg`This run is still going. What follows is partial.`,
  waiting: msg`This run is not finished: it is waiting for a decision. What follows is partial.`,
  paused: msg`This run is not finished: it is paused. What follows is partial.`,
  cancelled: msg`This run was cancelled before it finished. What follows is partial.`,
  interrupted: msg`This run was interrupted before it finished. What follows is partial.`,
}

export const UNPROVED = {
  not_reproduced: msg`Not reproduced`,
  not_run: msg`Its repro was not run`,
}

export const VERDICTS = {
  fixed: msg`fixed`,
  dismissed: msg`dismissed`,
  confirmed: msg`confirmed`,
  unverified: msg`unverified`,
  disputed: msg`disputed`,
  contested: msg`disputed but standing`,
  reproduced: msg`reproduced`,
}

export const andMore = (n: number): Message => msg`… and ${count(n)} more`

export const aside = (text: Text, note: Text): Message => msg`${text} (${note})`

export const commaList = (items: readonly Text[]): Message => listText(items, ', ')

export const countOfKind = (n: number, what: Text): Message => inContext('count', msg`${count(n)} ${what}`)

export const pair = (label: Text, value: Text): Message => msg`${label}: ${value}`
