import { setImmediate as breathe } from 'node:timers/promises'
import { type Anchor, type Claim, type Host, type LaneAnswer, severities, type Task } from '@conductor/contract'
import { english, joinGiven, joinText, many, msg } from '@conductor/contract/internal/text'
import { translate } from '@conductor/report/internal'
import { rules } from './rules/index.ts'
import type { Hit } from './rules/rule.ts'
import { type Document, Snapshot } from './snapshot.ts'

const MOST_FINDINGS = 100
const LONGEST_QUOTE = 240

/** A lane: applies the rules that its brief asks for, or all of them when it asks for none. */
export async function inspect(task: Task, host: Host): Promise<LaneAnswer> {
  const asked = rules.filter(({ topic }) => topic.test(`${task.lane.split('/').at(-1)} ${task.brief ?? ''}`))
  const applied = asked.length > 0 ? asked : rules
  const snapshot = new Snapshot(task)
  const found = new Map<string, Claim>()
  const opened: Anchor[] = []
  let read = 0
  for (const path of task.sources) {
    host.progress({ action: `reading ${path}` })
    await breathe(undefined, { signal: host.signal })
    const document = snapshot.read(path)
    if (!document) continue
    read++
    opened.push(...quoteFirstLine(document))
    const hits = applied.flatMap((rule) => rule.find(document, snapshot)).sort((a, b) => a.line - b.line)
    for (const hit of hits) found.set(`${path}:${hit.line}:${english(hit.claim)}`, claimOf(hit, document, task))
  }
  const skipped = task.sources.length - read
  const findings = severities.flatMap((level) => [...found.values()].filter(({ severity }) => severity === level))
  const summary = [
    msg`Rules, not a model: searched ${many(read, 'file')} for ${joinText(
      applied.map(({ name }) => name),
      ', ',
    )}; found ${found.size}.`,
    asked.length === 0 && task.brief && msg`No rule fits this brief, so it was not examined as such.`,
    found.size > MOST_FINDINGS && msg`Only the ${MOST_FINDINGS} most severe are listed.`,
    skipped > 0 && msg`Skipped ${many(skipped, 'file')}: binary, or over 16 MiB.`,
  ]
  return {
    status: 'done',
    summary: translate(joinGiven(summary, ' '), task.lang),
    findings: findings.slice(0, MOST_FINDINGS),
    ...(Object.hasOwn(task.schema.properties ?? {}, 'read') && { read: opened }),
  }
}

/** Shows that the file was read. */
function quoteFirstLine({ path, lines }: Document): Anchor[] {
  const hasWord = (line: string): boolean => /[\p{L}\p{N}]/u.test(line)
  const short = lines.findIndex((line) => line.length <= LONGEST_QUOTE && hasWord(line))
  const index = short < 0 ? lines.findIndex(hasWord) : short
  const quote = lines[index]?.trim()
  return quote ? [{ path, lineStart: index + 1, lineEnd: index + 1, quote }] : []
}

function claimOf({ line, text, claim, reason, severity }: Hit, { path, lines }: Document, { lang }: Task): Claim {
  const whole = lines[line - 1]?.trim() ?? ''
  // What matched may span a blanked code span, and is then not in the file as such.
  const quote = whole.length > LONGEST_QUOTE && whole.includes(text) ? text : whole
  return {
    claim: translate(claim, lang),
    reason: translate(reason, lang),
    severity,
    evidence: [{ path, lineStart: line, lineEnd: line, quote }],
  }
}
