import { msg } from '@conductor/contract/internal/text'
import { type Rule, scan } from './rule.ts'

const MARKER = /\b(?:TODO|FIXME|XXX|HACK)\b(?![-_.]\w)(?:[:(：][^\n.。|]{0,80}(?![^\s.。|]))?/g
const PLACEHOLDER =
  /\bTB[DC]\b|\b[Tt]o be (?:determined|decided|confirmed)\b|\b[Ll]orem ipsum\b|[[<](?:[Ii]nsert |INSERT |[Pp]laceholder|PLACEHOLDER)[^\]>]{0,40}[\]>](?![([])|\?{3,}|待定(?!义)|待补充|待确认/g
const CONFLICT = /^<{7} \S.*/g

export const unfinished: Rule = {
  name: msg`open TODOs and placeholders`,
  topic: /complete|unfinished|missing|placeholder|todo|\bgaps?\b|完整|遗漏|待办/i,
  find({ lines, prose }) {
    return [
      ...scan(prose.length > 0 ? prose : lines, MARKER, ([marker]) => ({
        claim: msg`Work is still marked as open: "${marker.trim()}".`,
        reason: msg`Do it, or move it to a tracker with an owner and a date.`,
        severity: 'medium',
      })),
      ...scan(prose, PLACEHOLDER, ([placeholder]) => ({
        claim: msg`"${placeholder}" stands where a value should be.`,
        reason: msg`Nobody can act on a placeholder. Fill it in, or say who will and by when.`,
        severity: 'medium',
      })),
      ...scan(prose.length > 0 ? prose : lines, CONFLICT, () => ({
        claim: msg`A merge conflict was left unresolved.`,
        reason: msg`Both versions are still in the file. Keep one and remove the markers.`,
        severity: 'high',
      })),
    ]
  },
}
