import { verbatim } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { recheckFailed } from '../decide/recheck.ts'
import { section } from '../dispatch/prompt.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import type { Recheck } from '../services/decisions.ts'
import type { RunServices } from '../services/layers.ts'
import { reviewBatch } from './batches.ts'
import type { ReviewSetting } from './call.ts'

/** The reviewer judges a disputed finding again, in a fresh conversation and beside a planted one. */
export const recheckFinding = (setting: ReviewSetting, finding: IdentifiedClaim): Recheck<RunServices> =>
  Effect.fnUntraced(function* (step, _card, note) {
    const extra = section(verbatim`A note from the person who asked for this review`, note ?? undefined)
    const result = yield* reviewBatch(setting, [finding], { step, record: false, extra })
    if ('code' in result) return recheckFailed(result.message)
    return result.map(({ verdict, severity, reason }) => `${verdict}, ${severity}: ${reason}`).join('')
  })
