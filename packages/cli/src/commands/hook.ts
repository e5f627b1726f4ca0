import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { type Harness, HARNESSES } from '../hook/harnesses.ts'

export async function hook(args: Args): Promise<number> {
  const [action, ...names] = args.words
  const unknown = names.find((name) => !Object.hasOwn(HARNESSES, name))
  if (unknown)
    throw new UsageError(`There is no hook for "${unknown}". Use any of: ${Object.keys(HARNESSES).join(', ')}`)
  const harnesses = names as Harness[]
  if (action === 'install' || action === 'uninstall')
    return (await import('../hook/install.ts'))[action](harnesses, args)
  if (action === 'start' || action === 'stop') return (await import('../hook/turn.ts'))[action](harnesses[0], args)
  throw new UsageError(`"${action}" is nothing that a hook does. Use install, uninstall, start or stop.`)
}
