import type { Adapter, Agent, Capabilities, Price } from '@conductor/contract'
import { ConductorError } from '../core/errors.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import type { AgentOptions } from '../operations/options.ts'
import type { JobRunner } from '../core/job.ts'

const HARNESSES = ['dsh', 'codex', 'claude']

/** Who does the work: the options first, then the contract, then the defaults, then what is installed. */
export class Agents {
  readonly capabilities = new Map<string, Capabilities>()
  private readonly options: AgentOptions
  private readonly named: Map<string, Adapter>
  private readonly runner: JobRunner
  private readonly record: (event: LedgerEvent) => void
  private readonly names: Map<Adapter, string>
  private readonly anonymous = new Set<string>()
  private readonly probes = new Map<string, Promise<Capabilities>>()

  /** For a plan, which goes on without the agents that are missing: what a run would refuse. */
  missing: Set<string> | undefined

  /** `named` is what the runner resolves names against. Adapter values are added to it. */
  constructor(
    options: AgentOptions,
    named: Map<string, Adapter>,
    runner: JobRunner,
    record: (event: LedgerEvent) => void,
  ) {
    this.options = options
    this.named = named
    this.runner = runner
    this.record = record
    this.names = new Map([...named].map(([name, adapter]) => [adapter, name]))
  }

  async forLane(declared: Agent | undefined): Promise<string> {
    const agent = this.options.agent ?? declared ?? this.options.defaults?.agent
    return agent === undefined ? this.firstInstalled() : this.ready(agent)
  }

  /** Unnamed, the reviewer is the lanes' agent, so that sources never go to a vendor that nobody chose. */
  forReview(declared: Agent | undefined, lanes: string): Promise<string> {
    const { reviewer, agent, defaults } = this.options
    const chosen = reviewer ?? agent ?? declared ?? defaults?.reviewer
    return chosen === undefined ? Promise.resolve(lanes) : this.ready(chosen)
  }

  priceOf(agent: string): Price | undefined {
    const { prices = {} } = this.options
    return Object.hasOwn(prices, agent) ? prices[agent] : undefined
  }

  /** The agent's name, once it is known to be usable. */
  async ready(agent: Agent): Promise<string> {
    const name = this.nameOf(agent)
    const capabilities = await this.probe(name)
    if (!capabilities.installed) {
      const problem = capabilities.problem ?? 'Install it, or choose another with --agent.'
      return this.refuse(name, `The agent ${name} cannot be used. ${problem}`)
    }
    if (!this.capabilities.has(name)) {
      this.capabilities.set(name, capabilities)
      this.record({ type: 'agent.probed', agent: name, capabilities })
    }
    return name
  }

  private async firstInstalled(): Promise<string> {
    for (const name of HARNESSES)
      if (this.named.has(name) && (await this.probe(name)).installed) return this.ready(name)
    return this.refuse(
      '(none)',
      'No agent was chosen, and none of dsh, Codex and Claude Code is installed. Install one, or name an agent: ' +
        '--agent offline tries Conductor with rules instead of a model.',
    )
  }

  private refuse(name: string, message: string): string {
    if (!this.missing) throw new ConductorError('unavailable', message)
    this.missing.add(message)
    return name
  }

  private probe(name: string): Promise<Capabilities> {
    let probe = this.probes.get(name)
    if (!probe) this.probes.set(name, (probe = this.runner.probe(name, { anonymous: this.anonymous.has(name) })))
    return probe
  }

  private nameOf(agent: Agent): string {
    if (typeof agent === 'string') return agent
    let name = this.names.get(agent)
    if (name !== undefined) return name
    name = agent.name
    for (let copy = 2; this.named.has(name); copy++) name = `${agent.name}#${copy}`
    this.named.set(name, agent)
    this.names.set(agent, name)
    this.anonymous.add(name)
    return name
  }
}
