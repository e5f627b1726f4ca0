import type { Adapter, Agent, Budget, Config, Language } from '@conductor/contract'
import type { JobOptions } from '@conductor/runtime'
import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { language, useConfiguredLanguage } from '../language.ts'
import { type ConfigFlags, loadRunConfig } from './base-config.ts'
import { configChoice } from './config.ts'
import { executorOf, type PoolFlags, poolOf } from './temporal.ts'
import { spawnOnly } from '@conductor/adapter'
import { isSpawnOnly } from '@conductor/adapter/internal'

/** The flags that a run keeps for its resumes. */
export interface KeptFlags extends PoolFlags, ConfigFlags {
  readonly agent?: string | undefined
  /** The agents after the first `--agent`. */
  readonly fallbacks?: readonly string[] | undefined
  readonly reviewer?: string | undefined
  readonly budget?: Budget | undefined
  readonly sandbox?: JobOptions['sandbox']
  readonly passEnv?: readonly string[] | undefined
}

export function keptFlags(args: Args, earlier: KeptFlags = {}): KeptFlags {
  const [agent, ...fallbacks] = args.list('agent')
  return {
    config: configChoice(args) ?? earlier.config,
    configBase: earlier.configBase,
    agent: agent ?? earlier.agent,
    fallbacks: agent === undefined ? earlier.fallbacks : fallbacks,
    reviewer: args.text('reviewer') ?? earlier.reviewer,
    budget: args.has('budget') ? { ...earlier.budget, ...budgetOf(args.list('budget')) } : earlier.budget,
    sandbox: args.text<NonNullable<KeptFlags['sandbox']>>('sandbox') ?? earlier.sandbox,
    passEnv: [...new Set([...(earlier.passEnv ?? []), ...args.list('pass-env')])],
    temporal: args.text('temporal') ?? earlier.temporal,
    store: args.text('store') ?? earlier.store,
  }
}

/** The runtime checks the fields and their values. */
function budgetOf(pairs: readonly string[]): Budget {
  const entries = pairs.map((pair) => {
    const [, field, value] = /^(\w+)=(.+)$/.exec(pair) ?? []
    if (!field || !value)
      throw new UsageError(msg`--budget takes FIELD=VALUE, such as tokens=2000000, and got "${pair}".`)
    return [field, Number.isNaN(Number(value)) ? value : Number(value)]
  })
  return Object.fromEntries(entries) as Budget
}

/** An adapter whose code is loaded when it is first used. */
function onDemand(name: string, load: () => Promise<Adapter>): Adapter {
  let loading: Promise<Adapter> | undefined
  const loadOnce = (): Promise<Adapter> =>
    (loading ??= load().then((real) => (isSpawnOnly(real) && spawnOnly(adapter), real)))
  const adapter: Adapter = {
    apiVersion: 1,
    name,
    probe: async (options) => (await loadOnce()).probe(options),
    run: async (task, host) => (await loadOnce()).run(task, host),
  }
  return adapter
}

export const namedAgents = (config: Config): Record<string, Adapter> => ({
  dsh: onDemand('dsh', async () => (await import('@conductor/adapter-dsh')).dsh()),
  codex: onDemand('codex', async () => (await import('@conductor/adapter-codex')).codex()),
  claude: onDemand('claude', async () => (await import('@conductor/adapter-claude')).claude()),
  opencode: onDemand('opencode', async () => (await import('@conductor/adapter-acp')).opencode()),
  gemini: onDemand('gemini', async () => (await import('@conductor/adapter-acp')).gemini()),
  qwen: onDemand('qwen', async () => (await import('@conductor/adapter-acp')).qwen()),
  acp: onDemand('acp', async () => (await import('@conductor/adapter-acp')).acp()),
  offline: onDemand('offline', async () => (await import('@conductor/adapter-offline')).offline()),
  ...config.agents,
})

/** The runtime's options, from the flags, the config and the locale, in that order. */
export async function settingsOf(
  args: Args,
  flags: KeptFlags = keptFlags(args),
  given?: Config,
): Promise<JobOptions & { lang: Language }> {
  const config = given ?? (await loadRunConfig(flags))
  useConfiguredLanguage(config.lang)
  return {
    agent: flags.agent,
    fallbacks: flags.fallbacks,
    reviewer: flags.reviewer,
    budget: flags.budget,
    agents: namedAgents(config),
    defaults: { agent: config.agent, reviewer: config.reviewer },
    prices: config.prices,
    sandbox: flags.sandbox ?? config.sandbox,
    allowHosts: config.allowHosts,
    allowRead: config.allowRead,
    passEnv: [...(config.passEnv ?? []), ...(flags.passEnv ?? [])],
    fresh: args.on('fresh'),
    executor: executorOf(poolOf(flags, config)),
    lang: language(),
  }
}

/** The config's reviewer, or else the first harness that is installed. */
export async function defaultReviewer({ defaults, agents = {} }: JobOptions): Promise<Agent> {
  const configured = defaults?.reviewer ?? defaults?.agent
  if (configured) return configured
  for (const name of ['dsh', 'codex', 'claude']) if ((await agents[name]?.probe())?.installed) return name
  throw new UsageError(
    msg`None of dsh, Codex and Claude Code is installed. Install one, or name a reviewer with --reviewer.`,
  )
}
