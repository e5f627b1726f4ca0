// A receipt says that a run checked this very tree, with these dependencies. The run's ledger has the facts.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { RunState } from '@conductor/contract'
import { hashPinnedTree, type LiveWorkspace } from '@conductor/runtime/internal/fingerprint'
import { specOf } from '@conductor/runtime/internal/ledger'
import { openRun } from '@conductor/runtime/ledger'
import type { Rigour } from './rigour.ts'

const FOLDER = '.conductor/receipts'

/** What a run of `done` was asked. */
export interface Asked extends Rigour {
  readonly base: string | null
  readonly claim: string | null
  /** The keys of all that a person had accepted. */
  readonly accepted: readonly string[]
  readonly unmerged: readonly string[]
  /** A hash of the variables that the checks got. */
  readonly variables: string
  /** `--sandbox off` was given. */
  readonly unconfined: boolean
  /** Of Conductor. */
  readonly version: string
}

/** A run keeps it with its launch data. */
export interface Checked extends Asked {
  /** A hash of the rest of the repository, the ignored files and what is installed, here and in the `toolchains`. */
  readonly surroundings: string | undefined
  readonly toolchains: readonly string[]
  /** What the config asked for, so that the receipt can be judged without loading it. */
  readonly configured?: Rigour
  /** The flag or the config turned the sandbox off. */
  readonly wasTurnedOff: boolean
  /** A file of the config that the work had edited, and that was not loaded. */
  readonly changedConfig?: string | undefined
}

export interface Receipt {
  readonly checked: Checked
  readonly state: RunState
}

export function writeReceipt({ run, uuid }: RunState): void {
  const tree = hashPinnedTree('.', run)
  mkdirSync(FOLDER, { recursive: true })
  if (tree) writeFileSync(`${FOLDER}/${tree}.json`, JSON.stringify({ run, uuid }))
}

/** The run's verdict, whatever it is, outdates an earlier one on the same files. */
export const removeReceipt = (run: number): void =>
  rmSync(`${FOLDER}/${hashPinnedTree('.', run)}.json`, { force: true })

export function removeReceiptsOf(runs: readonly number[]): void {
  for (const name of runs.length > 0 && existsSync(FOLDER) ? readdirSync(FOLDER) : []) {
    const text = readFileSync(`${FOLDER}/${name}`, 'utf8')
    if (runs.some((run) => text.startsWith(`{"run":${run},`))) rmSync(`${FOLDER}/${name}`, { force: true })
  }
}

/** `undefined`: there is none, or its run is gone, damaged or about other files. */
export async function readReceipt(live: LiveWorkspace): Promise<Receipt | undefined> {
  if (!existsSync(FOLDER)) return undefined
  try {
    const tree = await live.hashTree()
    const { run, uuid } = JSON.parse(readFileSync(`${FOLDER}/${tree}.json`, 'utf8')) as Pick<RunState, 'run' | 'uuid'>
    const { checked } = specOf(run).launch as { readonly checked: Checked }
    const state = await openRun(run)
    const isSame = state.uuid === uuid && hashPinnedTree('.', run) === tree
    return isSame && checked.surroundings === (await live.hashSurroundings(checked.toolchains))
      ? { checked, state }
      : undefined
  } catch {
    return undefined
  }
}
