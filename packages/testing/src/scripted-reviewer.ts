import type { Criterion, FindingToReview, ReviewAnswer, Severity, Verdict } from '@conductor/contract'
import { type ScriptedAgent, scriptedAgent, type ScriptedAgentOptions } from './scripted-agent.ts'

/** A claim's whole text, or a pattern that it matches. */
export type ClaimPattern = string | RegExp

export interface KnownClaim {
  readonly claim: ClaimPattern
  /** Defaults to `medium`: a reviewer is not told the lane's. */
  readonly severity?: Severity
  /** Defaults to `confirmed`. */
  readonly verdict?: Verdict
}

export interface ReviewScript {
  /** The claims that the reviewer knows. It disputes all others, which the planted false finding requires. */
  readonly confirm?: readonly (ClaimPattern | KnownClaim)[]
  /** Judges a prose criterion. `null`: it cannot tell. By default each one is met. */
  readonly met?: (criterion: string) => boolean | null
  /**
   * Lets it pass the test of an appeal, and so lower a finding below `failOn`. It confirms as critical whatever cites a
   * file for which this is false, as the planted true finding does, and backs each dispute with the finding's own anchors.
   */
  readonly isRealFile?: (path: string) => boolean
}

interface ReviewData {
  readonly findings?: readonly FindingToReview[]
  readonly criteria?: readonly Criterion[]
  readonly appeal?: boolean
}

/** An in-process reviewer that confirms the claims it is told about, and disputes the rest. */
export function scriptedReviewer(script: ReviewScript = {}, options: ScriptedAgentOptions = {}): ScriptedAgent {
  return scriptedAgent((task) => ({ answer: judge(task, script) }), { name: 'scripted-reviewer', ...options })
}

/** The scripted reviewer's answer to a prompt, for a scripted model. `undefined`: the prompt asks for no review. */
export function reviewAnswer(prompt: string, script: ReviewScript = {}): ReviewAnswer | undefined {
  const lines = prompt.split('\n')
  const at = lines.indexOf('<review-data>')
  return at < 0 ? undefined : judge(JSON.parse(lines[at + 1] ?? '') as ReviewData, script)
}

function judge(
  { findings = [], criteria = [], appeal = false }: ReviewData,
  { confirm = [], met = () => true, isRealFile }: ReviewScript,
): ReviewAnswer {
  const known = confirm.map((entry): KnownClaim =>
    typeof entry === 'string' || entry instanceof RegExp ? { claim: entry } : entry,
  )
  const verdicts = findings.map(({ id, claim, evidence }) => {
    const isDecoy = isRealFile !== undefined && !evidence.some(({ path }) => isRealFile(path))
    const found: KnownClaim | undefined = isDecoy
      ? { claim, severity: 'critical' }
      : known.find((entry) =>
          typeof entry.claim === 'string' ? entry.claim === claim : claim.search(entry.claim) >= 0,
        )
    return {
      id,
      verdict: found ? (found.verdict ?? 'confirmed') : 'disputed',
      severity: found?.severity ?? 'medium',
      reason: found ? 'The script names this claim.' : 'The script does not name this claim.',
      duplicateOf: null,
      ...(isRealFile && appeal && { evidence }),
    }
  })
  if (criteria.length === 0) return { verdicts }
  return { verdicts, criteria: criteria.map(({ id, text }) => ({ id, met: met(text), reason: 'As scripted.' })) }
}
