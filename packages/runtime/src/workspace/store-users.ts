// Content is stored before the event that names it, so gc must not sweep while anyone is adding to the store.
// Each side first announces itself and then looks for the other, so at least one of them sees the other.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { unlessDiskFull } from '../core/errors.ts'
import { makeFolders, namesIn, readIfPresent, remove } from '../core/files.ts'
import { type Identity, isAlive, ownIdentity } from '../core/identity.ts'
import { readHolder, isLock, tryLock } from '../ledger/lock.ts'
import type { Store } from './store.ts'

/** Returns the function that ends the use. */
export async function useStore(store: Store): Promise<() => void> {
  const file = join(store.folder, 'users', randomUUID())
  makeFolders(join(store.folder, 'users'))
  writeFileSync(file, JSON.stringify(ownIdentity()))
  while (readHolder(join(store.folder, 'sweeping'))) await sleep(50)
  return () => remove(file)
}

/** Runs `action` if nobody else is using the store, and says whether it did. */
export function whileUnused(store: Store, action: () => void): boolean {
  // On a full disk there is no lock to be had, but no new user can announce itself either.
  const lock = unlessDiskFull(() => tryLock(join(store.folder, 'sweeping'), 'work'))
  if (lock && !isLock(lock)) return false
  try {
    for (const name of namesIn(join(store.folder, 'users'))) {
      const file = join(store.folder, 'users', name)
      const text = readIfPresent(file)?.toString()
      // An empty file is a user that has not looked yet, and will wait when it does.
      if (!text) continue
      if (isAlive(JSON.parse(text) as Identity) !== false) return false
      remove(file)
    }
    action()
    return true
  } finally {
    lock?.release()
  }
}
