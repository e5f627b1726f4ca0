import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { ALL_HARNESSES } from '../hook/harnesses.ts'
import type { Target } from '../hook/install.ts'

const TARGETS: readonly string[] = [...ALL_HARNESSES, 'git']

export async function hook(args: Args): Promise<number> {
  const [action, ...names] = args.words
  const unknown = names.find((name) => !TARGETS.includes(name))
  if (unknown) throw new UsageError(msg`There is no hook for "${unknown}". Use any of: ${TARGETS.join(', ')}`)
  const targets = names as Target[]
  const harness = targets.find((name) => name !== 'git')
  if (action === 'install' || action === 'uninstall') return (await import('../hook/install.ts'))[action](targets, args)
  if (action === 'start' || action === 'stop') return (await import('../hook/turn.ts'))[action](harness, args)
  if (action === 'push') return (await import('../hook/pre-push.ts')).push()
  throw new UsageError(msg`"${action}" is nothing that a hook does. Use install, uninstall, start, stop or push.`)
}
