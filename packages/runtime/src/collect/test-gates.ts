// The gates that test a lane's tests. To the runtime each is a function check.
import type { FunctionCheck, HunksTested, PlantedFailure, TestsIntact } from '@conductor/contract'
import { check } from '@conductor/contract/internal'
import { readText } from '@conductor/contract/internal/text'

export function asFunctionCheck(gate: TestsIntact | HunksTested | PlantedFailure): FunctionCheck {
  return check.that(readText(gate, 'name'), async (_result, { tree }) => {
    const { hunksTested, plantedFailure, testsIntact } = await import('@conductor/done')
    if (gate.kind === 'testsIntact') return testsIntact(tree, gate)
    return gate.kind === 'hunksTested' ? hunksTested(tree, gate) : plantedFailure(tree, gate)
  })
}
