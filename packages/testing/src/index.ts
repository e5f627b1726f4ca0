export { conformance, type ConformanceOptions } from './conformance/index.ts'
export type { AdapterFactory } from './conformance/trial.ts'
export type { ModelRequest, ModelScript, ModelStep, ModelUsage } from './model/script.ts'
export { type ScriptedModel, scriptedModel } from './model/server.ts'
export {
  type AgentScript,
  type AgentStep,
  type LaneScript,
  type ScriptedAgent,
  scriptedAgent,
  type ScriptedAgentOptions,
} from './scripted-agent.ts'
export { scriptedEnv, type ScriptedEnvOptions } from './scripted-env.ts'
export {
  type ClaimPattern,
  type KnownClaim,
  reviewAnswer,
  type ReviewScript,
  scriptedReviewer,
} from './scripted-reviewer.ts'
