import type { CheckedAnchor, Finding, RunState, Severity } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { isComplete, rulesNotes, warnings } from './conclusions.ts'
import { unreadNotes } from './coverage.ts'
import { failures, SEVERITIES, whereNotes } from './describe.ts'
import { citedText, place } from './format.ts'
import { gaps } from './gaps.ts'
import { inert, oneLine } from './inert.ts'
import type { LanguageOptions } from './options.ts'
import { type Member, memberStands, reproducedFirst, standingSeverity, stands, weightiestFirst } from './standing.ts'
import { anchorLine, storyLines } from './story.ts'
import { InsertedContent, sarifFixes } from './sarif-fixes.ts'
import { repositoryUri } from './repository-uri.ts'
import { createTranslator, localize, type Translator } from './translate.ts'
import { VERDICTS, andMore, aside, pair } from './words.ts'

const LEVELS: Readonly<Record<Severity, string>> = { critical: 'error', high: 'error', medium: 'warning', low: 'note' }
// What GitHub code scanning takes.
const MOST = { results: 25_000, locations: 100, ruleName: 200 }

/**
 * SARIF 2.1.0. The findings that stand are its results, and so are dismissed ones, as suppressed. The others are in the
 * run's property `setAside`.
 * A run that did not finish soundly is marked as an unsuccessful one.
 */
export function renderSarif(given: RunState, options: LanguageOptions = {}): string {
  const state = localize(given, options.lang ?? given.lang)
  const t = createTranslator(options.lang ?? state.lang)
  const standing = state.findings
    .filter((finding) => (stands(finding) || finding.dismissal) && finding.evidence.length > 0)
    .flatMap(splitByPlace)
  const findings = reproducedFirst(weightiestFirst(standing).slice(0, MOST.results))
  const listed = new Set(findings)
  const setAside = state.findings.flatMap((finding) => (listed.has(finding) ? [] : setAsideEntry(finding)))
  // Which lane reports a problem first changes from run to run, so a rule stands for a whole delegation.
  const ruleOf = ({ delegation }: Finding): string => oneLine(delegation || state.name).slice(0, MOST.ruleName)
  const prints = fingerprints(findings)
  const notification = (level: string) => (text: string) => ({ level, message: message(text) })
  const sound = isComplete(state)
  const run = {
    tool: { driver: { name: 'Conductor', rules: [...new Set(findings.map(ruleOf))].map((id) => rule(id, t)) } },
    automationDetails: { id: category(state) },
    invocations: [
      {
        executionSuccessful: sound,
        toolExecutionNotifications: [
          ...failures(state, t)
            .map(({ owner, failure }) => t(pair(aside(owner, failure.code), failure.message)))
            .map(notification(sound ? 'warning' : 'error')),
          ...[...warnings(state, t), ...unreadNotes(state, t)].map(notification('warning')),
          ...(standing.length > findings.length ? [t(andMore(standing.length - findings.length))] : []).map(
            notification('warning'),
          ),
          ...[...rulesNotes(state, t), ...gaps(state, t)].map(notification('note')),
        ],
      },
    ],
    results: findings.map((finding) => ({
      ruleId: ruleOf(finding),
      ...result(finding, state, t),
      // `primaryLocationLineHash` is GitHub's, which computes it from the file on upload.
      partialFingerprints: { 'conductorQuote/v1': prints.get(finding) },
      ...history(finding, state),
    })),
    properties: { run: state.run, status: state.status, head: state.head, commits: state.commits, setAside },
  }
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }
  return `${JSON.stringify(log, makeInert, 2)}\n`
}

/** An upload replaces the alerts of its category, which is all of the id up to its last slash. */
function category({ name, pathInRepository }: RunState): string {
  return `conductor/${oneLine(name).replaceAll('/', '%2F')}/${pathInRepository ? `${oneLine(pathInRepository)}/` : ''}`
}

/** Code scanning marks only a result's first location. So a merged claim that stands elsewhere gets a result too. */
function splitByPlace(finding: Finding): Finding[] {
  const { fingerprint, delegation, duplicates } = finding
  const parts = [finding]
  const worstFirst = duplicates.filter(memberStands).toSorted((a, b) => rank(a) - rank(b))
  for (const member of worstFirst) {
    const [anchor] = headFirst(member)
    if (!anchor || parts.some((part) => overlaps(anchor, headFirst(part)[0]))) continue
    const own = `${fingerprint}/${parts.length}`
    parts.push({ ...member, fingerprint: own, delegation, lanes: [member.lane], duplicates: [] })
  }
  return parts
}

const rank = ({ severity }: Member): number => SEVERITIES.indexOf(severity)

function overlaps(a: CheckedAnchor, b: CheckedAnchor | undefined): boolean {
  const isSameFile = a.path === b?.path && (a.side === 'base') === (b.side === 'base')
  return isSameFile && a.lineStart <= b.lineEnd && b.lineStart <= a.lineEnd
}

function makeInert(this: unknown, _key: string, value: unknown): unknown {
  return typeof value === 'string' && !(this instanceof InsertedContent) ? inert(value) : value
}

function rule(id: string, t: Translator): object {
  const help = message(
    t(msg`An agent's claim. Conductor found its quote in the file; the message says whether a reviewer confirmed it.`),
  )
  return { id, shortDescription: message(t(msg`Finding of ${id}`)), fullDescription: help, help }
}

function result(finding: Finding, state: RunState, t: Translator): object {
  const { lanes, verdict, duplicates } = finding
  const anchors = headFirst(finding).slice(0, MOST.locations)
  const locations = anchors.map((anchor, at) => location(anchor, at, state, t))
  const said = [
    verdict === 'confirmed' ? finding.claim : t(pair(VERDICTS[verdict], finding.claim)),
    finding.reason,
    ...anchors.flatMap((at) => (whereNotes(at, t).length > 0 ? anchorLine(at, t) : [])),
    ...storyLines(finding, state, t),
  ]
  return {
    level: LEVELS[standingSeverity(finding)],
    message: message(said.map(oneLine).join('\n')),
    locations: locations.slice(0, 1),
    relatedLocations: locations.slice(1),
    fixes: sarifFixes(
      finding,
      message(t(msg`Conductor ran its test: it fails as the code stands, and passes with the fix.`)),
      (path) => ({ uri: repositoryUri(path, state) }),
    ),
    properties: { ...judgement(finding), lanes, duplicates: duplicates.map(whole) },
  }
}

function history(finding: Finding, { since }: RunState): object {
  const { fingerprint, state, dismissal } = finding
  const suppression = dismissal &&
    !stands(finding) && {
      kind: 'external',
      status: dismissal.addedByChange ? 'underReview' : 'accepted',
      justification: dismissal.reason,
      properties: { by: dismissal.by, at: dismissal.at },
    }
  return {
    fingerprints: { 'conductor/v1': fingerprint },
    ...(since && !suppression && { baselineState: state === 'new' ? 'new' : 'unchanged' }),
    ...(suppression && { suppressions: [suppression] }),
  }
}

function setAsideEntry(finding: Finding): object {
  const { delegation, lanes, duplicates, evidence, resolution } = finding
  const refuted =
    finding.state === 'fixed' ? 'fixed' : resolution === 'dismiss' || finding.dismissal ? 'dismissed' : 'disputed'
  const unlisted = evidence.length === 0 ? 'no_anchor' : 'over_limit'
  const why = stands(finding) ? unlisted : refuted
  return { why, ...whole(finding), delegation, lanes, duplicates: duplicates.map(whole) }
}

function judgement({
  id,
  verdict,
  severity,
  claimedSeverity,
  blocking,
  resolution,
  appeal,
  keptFrom,
  proof,
}: Member): object {
  const proved = proof && { proof: { status: proof.status, reason: proof.reason, onBase: proof.onBase } }
  return { id, verdict, severity, claimedSeverity, blocking, resolution, appeal, keptFrom, ...proved }
}

/** For a claim that has no result of its own. */
function whole(member: Member): object {
  const { lane, claim, reason, evidence, opinions } = member
  return { ...judgement(member), lane, claim, reason, evidence, opinions }
}

function headFirst({ evidence }: Member): CheckedAnchor[] {
  return evidence.toSorted((a, b) => Number(a.side === 'base') - Number(b.side === 'base'))
}

function location(anchor: CheckedAnchor, id: number, state: RunState, t: Translator): object {
  const uri = repositoryUri(anchor.path, state)
  // Removed lines have no place in the file as it is now, so they are reported at its top.
  const removed = anchor.side === 'base'
  const region = removed
    ? { startLine: 1, startColumn: 1, endLine: 1 }
    : { startLine: anchor.lineStart, startColumn: 1, endLine: anchor.lineEnd, snippet: { text: citedText(anchor) } }
  return {
    id,
    physicalLocation: { artifactLocation: { uri }, region },
    ...(removed && { message: message(t(aside(place(anchor), msg`before the change`))) }),
  }
}

/** In a SARIF message, brackets make links and braces make placeholders. */
function message(text: string): { text: string } {
  return {
    text: inert(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  }
}

/** From the file and the quote, so that moved lines and a reworded claim keep their alert. Repeats count up. */
function fingerprints(findings: readonly Finding[]): Map<Finding, string> {
  const placed = findings.flatMap((finding) =>
    headFirst(finding)
      .slice(0, 1)
      .map((anchor) => ({ finding, anchor })),
  )
  const groups = Map.groupBy(placed, ({ anchor }) => fnv64(`${anchor.path}\0${oneLine(anchor.quote).normalize()}`))
  return new Map(
    [...groups].flatMap(([hash, group]) =>
      group
        .sort((a, b) => a.anchor.lineStart - b.anchor.lineStart || (a.finding.claim < b.finding.claim ? -1 : 1))
        .map(({ finding }, at) => [finding, `${hash}:${at + 1}`] as const),
    ),
  )
}

function fnv64(text: string): string {
  let hash = 0xcbf29ce484222325n
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n)
  return hash.toString(16).padStart(16, '0')
}
