/**
 * Counts a vitest run from its exit code and its JSON report, which is undefined if it wrote none.
 * A test that did not run, a file that did not load and an error outside any test all count as failed.
 */
export function vitestTotals(exitCode, report) {
  const files = report?.testResults ?? []
  const tests = files.flatMap((file) => file.assertionResults)
  const passed = tests.filter(({ status }) => status === 'passed').length
  const brokenFiles = files.filter(
    (file) => file.status === 'failed' && file.assertionResults.every(({ status }) => status === 'passed'),
  )
  const failed = tests.length - passed + brokenFiles.length
  return { passed, failed: failed || (exitCode !== 0 || passed === 0 ? 1 : 0) }
}
