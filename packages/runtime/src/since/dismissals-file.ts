// conductor.dismissals.json, which a team commits.
import { type Dismissal, severities } from '@conductor/contract'
import { z } from 'zod'
import { ConductorError, messageOf } from '../core/errors.ts'
import { listSome } from '../core/text.ts'

const text = z.string().regex(/\S/, 'must not be empty')

const fileShape = z.object({
  version: z.literal(1, 'must be 1. A later version needs a later Conductor'),
  dismissals: z.array(
    z.object({
      fingerprint: z.string().regex(/^[0-9a-f]{12}$/, 'must be 12 hexadecimal digits'),
      claim: text,
      severity: z.enum(severities),
      reason: text,
      by: text,
      at: text,
      cites: z.array(
        z.object({
          path: text,
          side: z.literal('base').exactOptional(),
          line: z.int().positive(),
          lines: z.int().nonnegative(),
          code: text,
          context: text,
        }),
      ),
    }),
  ),
})

/** `where` names the file in an error. A file that is not there has no dismissals. */
export function parseDismissals(source: string | undefined, where: string): Dismissal[] {
  if (source === undefined) return []
  const refuse = (why: string): ConductorError =>
    new ConductorError(
      'usage',
      `${where} cannot be read: ${why}\nMend it, such as after a merge conflict, or restore it from git.`,
    )
  let json: unknown
  try {
    json = JSON.parse(source)
  } catch (error) {
    throw refuse(messageOf(error))
  }
  const { data, error } = fileShape.safeParse(json)
  if (data) return data.dismissals
  throw refuse(
    listSome(
      error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`),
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
