import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { place } from '../format.ts'
import { headline } from '../headline.ts'
import { oneLine } from '../inert.ts'
import type { LanguageOptions } from '../options.ts'
import { isBlocking, standingSeverity, stands } from '../standing.ts'
import { createTranslator, localize } from '../translate.ts'
import { SEVERITY_NAMES, andMore, pair } from '../words.ts'

const MOST_FINDINGS = 50

/** Why a run is flagged, a line for each finding, for a log that does not get the result. Ends with a line feed. */
export function renderBlocking(given: RunState, options: LanguageOptions = {}): string {
  const state = localize(given, options.lang ?? given.lang)
  const t = createTranslator(options.lang ?? state.lang)
  // A playbook that flags its own run does not say for which of its findings.
  const findings = state.findings.filter(state.findings.some(isBlocking) ? isBlocking : stands)
  const lines = findings.slice(0, MOST_FINDINGS).map((finding) => {
    const label = [
      t(SEVERITY_NAMES[standingSeverity(finding)]).toUpperCase(),
      ...finding.evidence.slice(0, 1).map(place),
    ]
    return `  ${oneLine(t(pair(label.join(' '), finding.claim)))}`
  })
  if (findings.length > lines.length) lines.push(`  ${t(andMore(findings.length - lines.length))}`)
  if (findings.length === 0 && state.result?.summary) lines.push(`  ${oneLine(state.result.summary)}`)
  const report = t(pair(msg`Report`, `.conductor/runs/${state.run}/report.md`))
  return `${[headline(state, t).text, ...lines, report].join('\n')}\n`
}
