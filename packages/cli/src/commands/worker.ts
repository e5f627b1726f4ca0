import { once } from 'node:events'
import { command } from '@conductor/adapter'
import type { Adapter, Config } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { interruption } from '../interruption.ts'
import { configChoice, loadConfig } from '../load/config.ts'
import { keptFlags, namedAgents } from '../load/settings.ts'
import { loadWorker, poolOf } from '../load/temporal.ts'
import { say } from '../terminal/output.ts'

export async function worker(args: Args): Promise<number> {
  const config = await loadConfig(configChoice(args))
  const flags = keptFlags(args)
  const pool = poolOf(flags, config)
  if (!pool)
    throw new UsageError(msg`A worker needs --temporal HOST:PORT and --store DIR, or \`temporal\` in the config.`)
  const agents = agentsOf(args.list('agent'), config)
  const { startWorker } = await loadWorker()
  const started = await startWorker({
    ...pool,
    agents,
    name: args.text('name'),
    concurrency: args.has('concurrency') ? Number(args.text('concurrency')) : undefined,
    sandbox: flags.sandbox ?? config.sandbox,
    allowHosts: config.allowHosts,
    allowRead: config.allowRead,
    passEnv: [...(config.passEnv ?? []), ...(flags.passEnv ?? [])],
  })
  const stop = once(interruption(null), 'abort').then(() => {
    say(msg`Taking no more jobs, and finishing the running ones. Ctrl-C again leaves them to other workers.`)
    return started.stop()
  })
  const { name, concurrency, sandbox } = started
  const takes = Object.keys(agents).join(', ') || msg`no agent (see --agent)`
  const confined = sandbox === 'os' ? msg`under bubblewrap` : msg`without bubblewrap`
  say(msg`Worker ${name} is ready. It takes commands and ${takes}, ${concurrency} at once, ${confined}.`)
  await Promise.race([stop, started.stopped])
  return 0
}

/** Without --agent, those that the config names. A harness is never taken, and billed, just for being installed. */
function agentsOf(given: readonly string[], config: Config): Record<string, Adapter> {
  const named = new Map(Object.entries(namedAgents(config)))
  const defaults = [config.agent, config.reviewer].flatMap((one) => (typeof one === 'string' ? one.split(':', 1) : []))
  const adapterOf = (agent: string): Adapter => {
    const [name = ''] = agent.split(':')
    const adapter = named.get(name) ?? (name.includes('/') ? command(name) : undefined)
    if (adapter) return adapter
    const known = [...named.keys()].join(', ')
    throw new UsageError(msg`There is no agent "${agent}". Use one of ${known}, or a path such as ./${name}.`)
  }
  const names = given.length > 0 ? given : [...defaults, ...Object.keys(config.agents ?? {})]
  return Object.fromEntries(names.map((name) => [name, adapterOf(name)]))
}
