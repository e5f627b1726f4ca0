// A lock is a folder of numbered files, and the highest names the holder. Taking over from a dead holder is the
// exclusive creation of the next number, so two contenders can never both win.
import { rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errnoOf } from '../core/errors.ts'
import { makeFolders, readIfPresent } from '../core/files.ts'
import { type Identity, isAlive, ownIdentity } from '../core/identity.ts'
import { numbersIn } from '../core/paths.ts'

/** `run`: it is running the run. `work`: another long job. `brief`: it will let go in a moment. */
export type Purpose = 'run' | 'work' | 'brief'

export interface Holder extends Identity {
  readonly purpose: Purpose
}

export interface Lock {
  /** Shows holders on other machines that this one lives. */
  touch(): void
  repurpose(purpose: Purpose): void
  release(): void
}

const FRESH_MS = 30_000
const BRIEF_MS = 20_000

/** The live holder of the lock, if it has one. */
export const readHolder = (folder: string): Holder | undefined => holderAt(folder, numbersIn(folder).at(-1))

/** Takes the lock, or says who has it. */
export function tryLock(folder: string, purpose: Purpose): Lock | Holder {
  makeFolders(folder)
  for (;;) {
    const latest = numbersIn(folder).at(-1)
    const holder = holderAt(folder, latest)
    if (holder) return holder
    const mine = (latest ?? 0) + 1
    const file = join(folder, String(mine))
    try {
      writeFileSync(file, describe(purpose), { flag: 'wx' })
    } catch (error) {
      if (errnoOf(error) === 'EEXIST') continue
      throw error
    }
    const all = numbersIn(folder)
    if (all.at(-1) !== mine) continue
    for (const old of all.slice(0, -1)) rmSync(join(folder, String(old)), { force: true })
    return lockAt(file)
  }
}

/** Like `tryLock`, but waits out a brief holder. */
export async function takeLock(folder: string, purpose: Purpose): Promise<Lock | Holder> {
  const deadline = Date.now() + BRIEF_MS
  for (;;) {
    const got = tryLock(folder, purpose)
    if (isLock(got) || got.purpose !== 'brief' || Date.now() > deadline) return got
    await sleep(20)
  }
}

export const isLock = (got: Lock | Holder): got is Lock => 'release' in got

/** The handle of a lock that this process holds. */
export function lockAt(file: string): Lock {
  // Overwritten in place and at one length, which works on a full disk too.
  const write = (purpose: Purpose | 'free'): void => writeFileSync(file, describe(purpose), { flag: 'r+' })
  return {
    touch: () => utimesSync(file, new Date(), new Date()),
    repurpose: write,
    release() {
      try {
        write('free')
      } catch {
        // The run's folder is gone, or cannot be written. The lock ends with this process.
      }
    },
  }
}

const describe = (purpose: Purpose | 'free'): string =>
  `${JSON.stringify({ ...ownIdentity(), purpose })}${' '.repeat(5 - purpose.length)}\n`

function holderAt(folder: string, number: number | undefined): Holder | undefined {
  if (number === undefined) return undefined
  const file = join(folder, String(number))
  const age = (): number => Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)
  let holder: Holder | { readonly purpose: 'free' }
  try {
    holder = JSON.parse(String(readIfPresent(file))) as typeof holder
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    // Its maker has not written it yet, or died before it could.
    return age() < 3000 ? { ...ownIdentity(), pid: 0, purpose: 'brief' } : undefined
  }
  if (holder.purpose === 'free') return undefined
  return (isAlive(holder) ?? age() < FRESH_MS) ? holder : undefined
}
