import { setImmediate as breathe } from 'node:timers/promises'
import type { Host, ReviewAnswer, Task } from '@conductor/contract'
import { english, msg, type Text, type Worded } from '@conductor/contract/internal/text'
import { translate } from '@conductor/report/internal'
import { rules } from './rules/index.ts'
import type { Hit } from './rules/rule.ts'
import { Snapshot } from './snapshot.ts'

const OPTIONAL = /\b(later|future|optional|nice to have|out of scope|ideas|backlog)\b|后续|可选|远期/i

/** A review: confirms a claim only when a rule, run afresh on the cited lines, makes the very same claim. */
export async function review(task: Task, host: Host): Promise<ReviewAnswer> {
  const derive = deriver(new Snapshot(task))
  const firstToClaim = new Map<Derived, string>()
  const verdicts: Worded<ReviewAnswer['verdicts'][number], 'reason'>[] = []
  for (const { id, claim, evidence } of task.findings ?? []) {
    await breathe(undefined, { signal: host.signal })
    const [hit] = evidence.flatMap(({ path, lineStart, lineEnd, side }) =>
      side === 'base'
        ? []
        : derive(path).filter(
            (own) =>
              (english(own.claim) === claim || translate(own.claim, task.lang) === claim) &&
              own.line >= lineStart &&
              own.line <= lineEnd,
          ),
    )
    if (!hit) {
      const reason = msg`Rules, not a model: no rule derives this claim from the cited lines.`
      verdicts.push({ id, verdict: 'disputed', severity: 'low', reason })
      continue
    }
    const minor = OPTIONAL.test(hit.section) && hit.severity !== 'low'
    verdicts.push({
      id,
      verdict: 'confirmed',
      severity: minor ? 'low' : hit.severity,
      reason: msg`Rules, not a model: derived again from line ${hit.line}.${minor ? msg` It stands under "${hit.section}", so it blocks nothing.` : ''}`,
      duplicateOf: firstToClaim.get(hit) ?? null,
    })
    if (!firstToClaim.has(hit)) firstToClaim.set(hit, id)
  }
  const criteria = (task.criteria ?? []).map(({ id }) => ({
    id,
    met: null,
    reason: msg`Rules, not a model: they cannot judge prose. Use a model as the reviewer, or a machine check.`,
  }))
  const said = <T extends { readonly reason: Text }>(one: T): Omit<T, 'reason'> & { reason: string } => ({
    ...one,
    reason: translate(one.reason, task.lang),
  })
  return { verdicts: verdicts.map(said), ...(criteria.length > 0 && { criteria: criteria.map(said) }) }
}

interface Derived extends Hit {
  /** The heading that the line stands under, apart from the document's title. */
  readonly section: string
}

function deriver(snapshot: Snapshot): (path: string) => readonly Derived[] {
  const known = new Map<string, Derived[]>()
  return (path) => {
    const document = known.has(path) ? undefined : snapshot.read(path)
    if (document) {
      let heading = ''
      const sections = document.prose.map((line) => (heading = /^#{2,6}\s+(.*)/.exec(line)?.[1]?.trim() ?? heading))
      const hits = rules.flatMap((rule) => rule.find(document, snapshot))
      known.set(
        path,
        hits.map((hit) => ({ ...hit, section: sections[hit.line - 1] ?? '' })),
      )
    }
    return known.get(path) ?? []
  }
}
