import { expect, test } from 'vitest'

// A program written against a release must keep working, so a name may be added here but never taken away.
test.each([
  [
    'index',
    'ConductorError OutcomeError addDismissals apply cancel changedSince decide dismiss exportRun gc listRuns openRun pause plan recordFindings report reportFormats resume review run saysTheSame start startResume undo undoDismissal verify',
  ],
  ['effect', 'Executor layer openRun resume run'],
  ['ledger', 'ConductorError cancel decide lastActions latestRun listRuns openRun pause specOf usualDurationMs'],
  [
    'executor',
    'ConductorError EMPTY_RESULT Store agentResolver isInsideLane openLocalRunner probeSandbox readChanges readTree',
  ],
])('the exports of %s are deliberate', async (entry, names) => {
  expect(
    Object.keys(await import(`../src/${entry}.ts`))
      .toSorted()
      .join(' '),
  ).toBe(names)
})
