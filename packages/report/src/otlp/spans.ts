// A run as a tree of spans, named by OpenTelemetry's conventions for GenAI. It holds no prompt, answer or source text.
import type { AttemptState, CommandState, Failure, Finding, RunState } from '@conductor/contract'
import { isBlocking, standingSeverity } from '../standing.ts'

/** An attribute that is `null` or `undefined` is unknown, and is left out. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>

export interface Span {
  readonly name: string
  /** Tells it from the run's other spans. */
  readonly key: string
  /** In epoch milliseconds. */
  readonly start: number
  readonly end: number
  /** A failure's code. */
  readonly error?: string | undefined
  readonly attributes: Attributes
  readonly events?: readonly { readonly name: string; readonly at: number; readonly attributes: Attributes }[]
  readonly children?: readonly Span[]
}

/** The run holds a span for each lane and review, and those hold their attempts and commands. */
export function runSpan(state: RunState): Span {
  const attempts = Map.groupBy(state.attempts, ({ step }) => step)
  const commands = Map.groupBy(state.commands, ({ owner }) => owner)
  const lanes = new Map(state.lanes.map((lane) => [lane.name, lane]))
  const steps = [...new Set([...attempts.keys(), ...commands.keys()])].map((name): Span => {
    const lane = lanes.get(name)
    const children = [
      ...(attempts.get(name) ?? []).map((attempt) => attemptSpan(attempt, state)),
      ...(commands.get(name) ?? []).map((command) => commandSpan(command, state)),
    ]
    return {
      name: `${lane ? 'lane' : 'step'} ${name}`,
      key: `step ${name}`,
      start: children.reduce((first, { start }) => Math.min(first, start), Infinity),
      end: children.reduce((last, { end }) => Math.max(last, end), 0),
      error: codeOf(lane?.failure),
      attributes: { 'conductor.delegation': lane?.delegation, 'conductor.lane.status': lane?.status },
      children,
    }
  })
  const end = Date.parse(state.updatedAt)
  return {
    name: `invoke_workflow ${state.name}`,
    key: 'run',
    start: Date.parse(state.startedAt),
    end,
    error: codeOf(state.failure),
    // Usage stands on the attempts alone, since backends add it up over a trace.
    attributes: {
      'gen_ai.operation.name': 'invoke_workflow',
      'gen_ai.workflow.name': state.name,
      'conductor.run.id': state.run,
      'conductor.run.status': state.status,
      'conductor.run.head': state.head,
      'vcs.ref.head.revision': state.commits?.head,
      'vcs.ref.base.revision': state.commits?.base ?? undefined,
      'conductor.run.dirty': state.commits?.dirty,
      'conductor.run.sandbox': state.sandbox,
      'conductor.run.findings': state.findings.length,
    },
    events: [
      ...state.findings.map((finding) => ({ name: 'conductor.finding', at: end, attributes: findingFacts(finding) })),
      ...state.decisions.flatMap(({ id, responses }) =>
        responses.map(({ option, via, at }) => ({
          name: 'conductor.decision',
          at: Date.parse(at),
          attributes: {
            'conductor.decision.id': id,
            'conductor.decision.option': option,
            'conductor.decision.via': via,
          },
        })),
      ),
    ],
    children: steps,
  }
}

const codeOf = (failure: Failure | null | undefined): string | undefined => failure?.code

function attemptSpan(attempt: AttemptState, { agents, uuid, updatedAt }: RunState): Span {
  const { step, agent, usage, status } = attempt
  const [name = agent, model] = agent.split(/:(.+)/)
  const { family, version } = (Object.hasOwn(agents, agent) && agents[agent]) || {}
  return {
    name: `invoke_agent ${name}`,
    key: `attempt ${attempt.attempt} ${step}`,
    start: Date.parse(attempt.startedAt),
    end: Date.parse(attempt.endedAt ?? (status === 'running' ? updatedAt : attempt.startedAt)),
    error: codeOf(attempt.failure),
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.agent.name': name,
      'gen_ai.agent.version': version,
      'gen_ai.provider.name': family === 'google' ? 'gcp.gen_ai' : (family ?? 'unknown'),
      // What follows `acp:` is a command.
      'gen_ai.request.model': name === 'acp' ? undefined : model,
      'gen_ai.conversation.id': `${uuid}/${step}`,
      'gen_ai.usage.input_tokens': usage.inputTokens,
      'gen_ai.usage.output_tokens': usage.outputTokens,
      'conductor.usage.usd': usage.usd,
      'conductor.attempt.number': attempt.attempt,
      'conductor.attempt.role': attempt.role,
      'conductor.attempt.reason': attempt.reason,
      'conductor.attempt.status': status,
      'conductor.worker': attempt.worker,
    },
  }
}

/** An exit code other than 0 is no error here: a negative case must give one. */
function commandSpan(command: CommandState, { updatedAt }: RunState): Span {
  const name = command.purpose?.name ?? 'command'
  const end = Date.parse(command.endedAt ?? updatedAt)
  return {
    name: `execute_tool ${name}`,
    key: command.log,
    start: end - (command.durationMs ?? 0),
    end,
    error: command.error === null ? undefined : 'check_errored',
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'process.exit.code': command.exitCode,
      'conductor.command.kind': command.purpose?.kind,
      'conductor.worker': command.worker,
    },
  }
}

const findingFacts = (finding: Finding): Attributes => ({
  'conductor.finding.id': finding.id,
  'conductor.finding.severity': standingSeverity(finding),
  'conductor.finding.verdict': finding.verdict,
  'conductor.finding.blocking': isBlocking(finding),
  'code.file.path': finding.evidence[0]?.path,
  'code.line.number': finding.evidence[0]?.lineStart,
})
