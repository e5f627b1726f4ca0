// Findings made elsewhere face the same gates as a lane's: an agent that only repeats them is the lane.
import type { Adapter, Contract } from '@conductor/contract'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract/internal'
import type { Severity, Source } from '@conductor/contract'
import { msg, verbatim } from '@conductor/contract/internal/text'

export interface ImportedFindings {
  readonly file: string
  /** The lane's answer, as text. */
  readonly answer: string
  readonly sources: readonly Source[]
  readonly dropInvalid: boolean
  readonly failOn: Severity | undefined
}

export function findingsContract({ file, answer, sources, dropInvalid, failOn }: ImportedFindings): Contract {
  const unknown = { version: null, family: null, continues: false, reportsTokens: true, reportsCost: true }
  const agent: Adapter = {
    apiVersion: 1,
    name: 'imported',
    probe: async () => ({ installed: true, ...unknown }),
    run: async () => ({ status: 'answered', answer, usage: { inputTokens: 0, outputTokens: 0, usd: 0 } }),
  }
  const builder = defineContract('review-findings')
    .goal(msg`Find real problems in the sources.`)
    .sources(...(sources as [Source]))
    .lanes({ imported: { brief: verbatim`The findings in ${file}`, agent } })
    .deliver({ findings: true })
    .evidence(evidence.quote({ onInvalid: dropInvalid ? 'drop' : 'fail' }))
    .accept(
      check.that(msg`has findings`, ({ findings }) => findings.length > 0 || msg`${file} holds no findings to review`),
    )
    .reject(negativeCase.missingPath(), negativeCase(msg`no findings`, { result: {}, expect: 'check_failed' }))
    .review({ disputes: 'report' })
    .budget({ repairs: 0 })
    .caveats(msg`The findings were made elsewhere, and read from ${file}.`)
  return (failOn ? builder.failOn(failOn) : builder).build()
}
