import { z } from 'zod'
import type { EvidenceRule } from './types/spec.ts'

/** In a JSON Schema, an object is an anchor when its `quote` property has this `$comment`. */
export const ANCHOR_MARK = 'conductor:anchor'

// The mark sits on a property so that it survives `.extend()`, `.describe()` and the JSON form.
const anchorSchema = z.object({
  path: z.string(),
  lineStart: z.number().int(),
  lineEnd: z.number().int(),
  quote: z.string().meta({ $comment: ANCHOR_MARK }),
  side: z.enum(['base', 'head']).optional(),
})

export const evidence = {
  /**
   * Every anchor's quote must stand on its lines, or exactly once within `drift` lines of them (default 10).
   * With `coverage`, each lane must also quote what it read, so that "no findings" comes with proof of reading.
   * With `reproduce`, a finding may carry a failing test and a fix, which Conductor runs.
   */
  quote(options: Omit<Extract<EvidenceRule, { kind: 'quote' }>, 'kind'> = {}): EvidenceRule {
    return { kind: 'quote', ...options }
  },

  /** For a contract that delivers nothing with anchors. The report shows the reason. */
  none(reason: string): EvidenceRule {
    return { kind: 'none', reason }
  },

  /** A zod schema to put anywhere in `output`. Its values are checked like the anchors of a finding. */
  anchor(): typeof anchorSchema {
    return anchorSchema
  },
}
