// What Conductor remembers on a pull request: one hidden line at the top of each comment that it wrote.
import { hash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type ClaimRecord, severities } from '@conductor/contract'
import { z } from 'zod'

const LINE = /^<!-- conductor:([\w-]+) -->(?:\r?\n|$)/
const MAX_INFLATED_BYTES = 16 * 1024 * 1024

const cited = z.object({
  path: z.string(),
  side: z.literal('base').exactOptional(),
  line: z.number(),
  lines: z.number(),
  code: z.string(),
  context: z.string(),
})
const claims = z.array(
  z.object({ fingerprint: z.string(), claim: z.string(), severity: z.enum(severities), cites: z.array(cited) }),
)

/** A finding as a person saw it. `after`: only replies with a later id are about this version. */
const version = z.object({ key: z.string(), after: z.number(), claims })

const markerShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('summary'), name: z.string(), head: z.string(), versions: z.array(version) }),
  z.object({ kind: z.literal('review'), name: z.string(), run: z.string() }),
  z.object({
    kind: z.literal('finding'),
    name: z.string(),
    fingerprint: z.string(),
    /** The line that says that it is fixed or dismissed, which follows the marker. */
    closing: z.string().nullable(),
    versions: z.array(version),
  }),
])

export interface Version {
  readonly key: string
  readonly after: number
  readonly claims: readonly ClaimRecord[]
}

type Shape = z.output<typeof markerShape>
type WithVersions<M> = M extends { versions: unknown }
  ? Omit<M, 'versions'> & { readonly versions: readonly Version[] }
  : M

/** `name` is the playbook's. Each playbook has its own comments. */
export type Marker<Kind extends Shape['kind'] = Shape['kind']> = WithVersions<Extract<Shape, { kind: Kind }>>

export const withMarker = (marker: Marker, body: string): string =>
  `<!-- conductor:${deflateRawSync(JSON.stringify(marker)).toString('base64url')} -->\n${body}`

export function readMarker(body: string): { readonly marker: Marker; readonly rest: string } | undefined {
  const [line, packed = ''] = LINE.exec(body) ?? []
  if (!line) return undefined
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64url'), { maxOutputLength: MAX_INFLATED_BYTES }).toString()
    return { marker: markerShape.parse(JSON.parse(json)), rest: body.slice(line.length) }
  } catch {
    // Someone has edited it. It is then a comment like any other.
    return undefined
  }
}

/** It changes when the claims or their code do, and not when the code only moves. */
export function makeVersion(records: readonly ClaimRecord[], after = 0): Version {
  const content = records.map(({ fingerprint, claim, cites }) =>
    JSON.stringify([fingerprint, claim, cites.map(({ code }) => code)]),
  )
  return { key: hash('sha256', [...new Set(content)].toSorted().join('')).slice(0, 8), after, claims: records }
}
