import type { Adapter, Agent, Price } from '@conductor/contract'
import { type Capabilities, msg, type Text } from '@conductor/contract/internal/text'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import type { RunError } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import { Jobs } from './jobs.ts'
import { RunContext } from './run-context.ts'
import { Scheduler } from './scheduler.ts'

const HARNESSES = ['dsh', 'codex', 'claude']

export interface AgentsService {
  /** Of the agents that are in use, by name. */
  readonly capabilities: ReadonlyMap<string, Capabilities>
  /** In a dry run, which goes on without them: what a run would say of each agent that is missing. */
  readonly missing: readonly Text[]
  readonly fallbacks: readonly string[]
  readonly forLane: (declared: Agent | undefined, fallback?: string) => Effect.Effect<string, RunError>
  /** Unnamed, the reviewer is the lanes' agent, so that sources never go to a vendor that nobody chose. */
  readonly forReview: (declared: Agent | undefined, lanes: string, fallback?: string) => Effect.Effect<string, RunError>
  /** Refuses at once an agent that the options name, which a playbook might need only when nobody is there. */
  readonly checkChosen: Effect.Effect<void, RunError>
  readonly findPrice: (agent: string) => Price | undefined
}

/** Who does the work: the options first, then the contract, then the defaults, then what is installed. */
export class Agents extends Context.Service<Agents, AgentsService>()('conductor/Agents') {
  static readonly layer: Layer.Layer<Agents, never, RunContext | Jobs | Scheduler> = Layer.effect(
    Agents,
    Effect.suspend(() => makeAgents),
  )
}

const makeAgents = Effect.gen(function* () {
  const { agents: settings, dryRun, events } = yield* RunContext
  const { named, overrides, defaults, prices } = settings
  const jobs = yield* Jobs
  const { working } = yield* Scheduler
  const names = new Map<Adapter, string>([...named].map(([name, adapter]) => [adapter, name]))
  const anonymous = new Set<string>()
  const probes = new Map<string, Effect.Effect<Capabilities, RunError>>()
  const capabilities = new Map<string, Capabilities>()
  const missing: Text[] = []

  function register(agent: Agent): string {
    if (typeof agent === 'string') return agent
    let name = names.get(agent)
    if (name !== undefined) return name
    name = agent.name
    for (let copy = 2; named.has(name); copy++) name = `${agent.name}#${copy}`
    named.set(name, agent)
    names.set(agent, name)
    anonymous.add(name)
    return name
  }

  const probe = Effect.fnUntraced(function* (name: string) {
    const once =
      probes.get(name) ?? (yield* Effect.cached(working(jobs.probe(name, { anonymous: anonymous.has(name) }))))
    probes.set(name, once)
    return yield* once
  })

  const refuse = (name: string, message: Text): Effect.Effect<string, RunError> =>
    dryRun ? Effect.sync(() => (missing.push(message), name)) : Effect.fail(new ConductorError('unavailable', message))

  /** The agent's name, once it is known to be usable. */
  const ready = Effect.fnUntraced(function* (agent: Agent) {
    const name = register(agent)
    if (capabilities.has(name)) return name
    const found = yield* probe(name)
    if (!found.installed) {
      const problem = found.problem ?? msg`Install it, or choose another with --agent.`
      return yield* refuse(name, msg`The agent ${name} cannot be used. ${problem}`)
    }
    if (!capabilities.has(name)) events.record({ type: 'agent.probed', agent: name, capabilities: found })
    capabilities.set(name, found)
    return name
  })

  const firstInstalled = Effect.gen(function* () {
    for (const name of HARNESSES) if (named.has(name) && (yield* probe(name)).installed) return yield* ready(name)
    return yield* refuse(
      '(none)',
      msg`No agent was chosen, and none of dsh, Codex and Claude Code is installed. Install one, or name an agent: --agent offline tries Conductor with rules instead of a model.`,
    )
  })

  const fallbacks = settings.fallbacks.map(register)
  // An agent that was chosen for this very run is probed while the sources are pinned. A fault shows when it is needed.
  if (overrides.agent !== undefined)
    yield* Effect.forkScoped(Effect.exit(probe(register(overrides.agent))), { startImmediately: true })

  return Agents.of({
    capabilities,
    missing,
    fallbacks,
    checkChosen: Effect.forEach([overrides.agent ?? [], overrides.reviewer ?? [], fallbacks].flat(), ready, {
      discard: true,
    }),
    forLane(declared, fallback) {
      const agent = fallback ?? overrides.agent ?? declared ?? defaults.agent
      return agent === undefined ? firstInstalled : ready(agent)
    },
    forReview(declared, lanes, fallback) {
      const chosen = overrides.reviewer ?? fallback ?? overrides.agent ?? declared ?? defaults.reviewer
      return chosen === undefined ? Effect.succeed(lanes) : ready(chosen)
    },
    findPrice: (agent) => (Object.hasOwn(prices, agent) ? prices[agent] : undefined),
  })
})
