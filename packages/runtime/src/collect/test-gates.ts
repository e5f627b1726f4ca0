// The gates that test a lane's tests. To the runtime each is a function check.
import type { FunctionCheck, HunksTested, PlantedFailure, TestsIntact } from '@conductor/contract'

export function asFunctionCheck(gate: TestsIntact | HunksTested | PlantedFailure): FunctionCheck {
  return {
    kind: 'function',
    name: gate.name,
    async test(_result, { tree }) {
      const { hunksTested, plantedFailure, testsIntact } = await import('@conductor/done')
      if (gate.kind === 'testsIntact') return testsIntact(tree, gate)
      return gate.kind === 'hunksTested' ? hunksTested(tree, gate) : plantedFailure(tree, gate)
    },
  }
}
