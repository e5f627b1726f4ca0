export { toCommand, typedCommand } from './checks/command.ts'
export { findChecks, namedChecks } from './checks/find.ts'
export type { NamedCheck, ProjectCheck, ProjectFiles } from './checks/types.ts'
export {
  assertTestCommand,
  findFailureAtStart,
  judgeAcceptanceTests,
  quoteTests,
  removeTests,
} from './commits/acceptance-tests.ts'
export { judgeWork, type WorkOptions, type WorkVerdict } from './commits/judge-work.ts'
export { formatTrailers, nameTest, readTrailers, type Trailers } from './commits/trailers.ts'
export { type CommitVerdict, describeProof, verifyCommit } from './commits/verify-commit.ts'
export { type Install, listNewPackages, planInstall, resolveLocks } from './dependencies/install.ts'
export { isWorse } from './compare/failures.ts'
export { describeProblems, type Problem, type TestChange } from './compare/problem.ts'
export { findFixFault } from './fixes/fix-fault.ts'
export { findMissingName } from './fixes/missing-name.ts'
export { openFiles } from './gates/change.ts'
export { type Examination, examine, type TestCounts } from './gates/examine.ts'
export {
  type CaughtMutant,
  type MutantCounts,
  type MutantsResult,
  tryMutants,
  type UntestedFunction,
} from './gates/hunks-tested.ts'
export type { PlantResult } from './gates/planted-failure.ts'
export {
  DEFAULT_HUNKS_BUDGET,
  type FixVerdict,
  hunksTested,
  judgeFix,
  plantedFailure,
  testsIntact,
} from './gates/lane-gates.ts'
export { noTestCommand } from './gates/runs.ts'
export { testMatcher } from './paths.ts'
export { plantInScript } from './fixes/script-plant.ts'
export { plantFailure } from './plant.ts'
export type { MarkedFile } from './strength/marked-diff.ts'
export { addNewNames } from './syntax/new-names.ts'
export { parseSource } from './syntax/source-file.ts'
export { unifiedDiff } from './unified-diff.ts'
