export { type ContractBuilder, defineContract } from './builder.ts'
export { check } from './check.ts'
export { durationMs } from './duration.ts'
export { evidence } from './evidence.ts'
export { type ContractJson, contractFromJson, contractJsonSchema, contractToJson } from './json.ts'
export { limits } from './limits.ts'
export { negativeCase } from './negative-case.ts'
export { definePlaybook } from './playbook.ts'
export type {
  Called,
  CallOptions,
  DelegateOptions,
  Playbook,
  PlaybookContext,
  PlaybookDefinition,
  PlaybookResult,
} from './playbook.ts'
export { ContractError, type Problem } from './problems.ts'
export type {
  Adapter,
  AdapterFailure,
  Agent,
  Capabilities,
  Exit,
  Host,
  Progress,
  Reply,
  SpawnRequest,
  Task,
} from './types/adapter.ts'
export { severities } from './types/answer.ts'
export type {
  Anchor,
  CheckedAnchor,
  Claim,
  Criterion,
  FindingToReview,
  Json,
  JsonSchema,
  LaneAnswer,
  Language,
  Question,
  ReviewAnswer,
  Severity,
  Verdict,
} from './types/answer.ts'
export type { Demonstration, FindingProof, Replacement, Repro, ReproRun } from './types/proof.ts'
export type { Config, Price } from './types/config.ts'
export type { Failure, FailureCode, Usage } from './types/failure.ts'
export type {
  Delegated,
  Failed,
  LaneResult,
  Outcome,
  PartialLane,
  PartialResult,
  Passed,
  PassedLane,
  PlaybookOutcome,
  Shape,
  Unfinished,
} from './types/outcome.ts'
export type {
  Acceptance,
  Budget,
  CheckContext,
  CommandCheck,
  Contract,
  DecisionCard,
  Deliverables,
  EvidenceRule,
  Expect,
  ExpectFailure,
  FalseFinding,
  FunctionCheck,
  GateCase,
  HunksTested,
  Lane,
  NegativeCase,
  PatchScope,
  PlantedFailure,
  ReviewOptions,
  Source,
  TestsIntact,
  UnmetCriterion,
  WorkCase,
} from './types/spec.ts'
export type {
  Command,
  CommandEnding,
  Blocked,
  CommandResult,
  MergeResult,
  Duration,
  Tree,
  TreeChange,
  WorkspaceOptions,
} from './types/tree.ts'
export type {
  Appeal,
  ApplicationState,
  Artifact,
  AttemptState,
  Coverage,
  CriterionState,
  DecisionResponse,
  DecisionState,
  DelegationState,
  Finding,
  JudgedClaim,
  LaneState,
  LaneStatus,
  NegativeCaseState,
  Opinion,
  ReviewState,
  RunState,
  RunStatus,
  Confinement,
  SandboxLevel,
} from './types/state.ts'
export type { ProbeHits, TestOptions, TestResult, TestRun } from './types/test-run.ts'
export type { TaskRow, TaskState, TaskStatus, Work } from './types/task.ts'
export type { ChosenPatch, Patch } from './types/patch.ts'
export type { RunEvent } from './types/event.ts'
export type {
  AfreshCause,
  AppliedDismissal,
  CitedCode,
  ClaimHistory,
  ClaimRecord,
  Commits,
  Dismissal,
  FindingState,
  LaneStart,
  RunHistory,
  Since,
} from './types/since.ts'
export type { CommandPurpose, CommandState } from './types/command.ts'
