import type { Adapter } from '@conductor/contract'

// The mark is on the function, so an adapter that wraps another's `run` does not inherit it.
const MARK = Symbol.for('conductor.spawnOnly')

/**
 * Declares that this adapter's own code never opens a file in `task.cwd`: only the processes that it spawns do.
 * A writing lane's copy can then be an overlay, which exists only in the sandbox and costs nothing to make.
 */
export function spawnOnly<A extends Pick<Adapter, 'run'>>(adapter: A): A {
  Reflect.set(Reflect.get(adapter, 'run'), MARK, true)
  return adapter
}

export const isSpawnOnly = (adapter: Pick<Adapter, 'run'>): boolean => MARK in Reflect.get(adapter, 'run')
