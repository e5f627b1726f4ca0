// conductor.dismissals.json, which a team commits, and the list of a pull request's open findings, which is much like it.
import { type Dismissal, severities } from '@conductor/contract'
import { english, fromKey, messageOf, msg, type Text } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { ConductorError } from '../core/errors.ts'
import { listSome } from '../core/text.ts'

const text = z.string().regex(/\S/, english(msg`must not be empty`))

const version = z.literal(1, english(msg`must be 1. A later version needs a later Conductor`))
const claim = {
  fingerprint: z.string().regex(/^[0-9a-f]{12}$/, english(msg`must be 12 hexadecimal digits`)),
  claim: text,
  severity: z.enum(severities),
}
const cites = z.array(
  z.object({
    path: text,
    side: z.literal('base').exactOptional(),
    line: z.int().positive(),
    lines: z.int().nonnegative(),
    code: text,
    context: text,
  }),
)

const fileShape = z.object({
  version,
  dismissals: z.array(z.object({ ...claim, reason: text, by: text, at: text, cites })),
})
const openShape = z.object({ version, findings: z.array(z.object({ ...claim, cites, playbook: text })) })

/** `where` names the file in an error. A file that is not there has no dismissals. */
export function parseDismissals(source: string | undefined, where: string): Dismissal[] {
  return source === undefined ? [] : parseFile(fileShape, source, where).dismissals
}

export const parseOpenFindings = (source: string, where: string): z.output<typeof openShape>['findings'] =>
  parseFile(openShape, source, where).findings

function parseFile<Data extends object>(shape: z.ZodType<Data>, source: string, where: string): Data {
  const refuse = (why: Text): ConductorError =>
    new ConductorError(
      'usage',
      msg`${where} cannot be read: ${why}\nMend it, such as after a merge conflict, or restore it from git.`,
    )
  let json: unknown
  try {
    json = JSON.parse(source)
  } catch (error) {
    throw refuse(messageOf(error))
  }
  const { data, error } = shape.safeParse(json)
  if (!error) return data
  throw refuse(
    listSome(
      error.issues.map(({ path, message }) => msg`${path.join('.')}: ${fromKey(message)}`),
      5,
      '; ',
    ),
  )
}

/** In the order of their fingerprints, so that two branches seldom add to the same place. */
export function formatDismissals(dismissals: readonly Dismissal[]): string {
  const sorted = dismissals.toSorted((a, b) => a.fingerprint.localeCompare(b.fingerprint, 'en'))
  return `${JSON.stringify(fileShape.parse({ version: 1, dismissals: sorted }), null, 2)}\n`
}
