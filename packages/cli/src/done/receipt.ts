// A receipt says that a run checked this very tree. It only points to the run, whose ledger has the facts.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { RunState, Severity } from '@conductor/contract'
import { openRun } from '@conductor/runtime/ledger'
import { specOf } from '@conductor/runtime/internal/ledger'

const FOLDER = '.conductor/receipts'

/** All that a verdict of `done` depends on, apart from ignored files. A run keeps it with its launch data. */
export interface Checked {
  readonly tree: string
  readonly base: string | null
  readonly failOn: Severity
  readonly hunks: boolean
  readonly claim: string | null
  /** Of Conductor. */
  readonly version: string
}

export interface Receipt {
  readonly checked: Checked
  readonly state: RunState
}

export function writeReceipt(tree: string, { run, uuid }: RunState): void {
  mkdirSync(FOLDER, { recursive: true })
  writeFileSync(`${FOLDER}/${tree}.json`, JSON.stringify({ run, uuid }))
}

export const removeReceipt = (tree: string): void => rmSync(`${FOLDER}/${tree}.json`, { force: true })

/** `undefined`: there is none, or its run is gone, damaged or about another tree. */
export async function readReceipt(tree: string): Promise<Receipt | undefined> {
  try {
    const { run, uuid } = JSON.parse(readFileSync(`${FOLDER}/${tree}.json`, 'utf8')) as Pick<RunState, 'run' | 'uuid'>
    const { checked } = specOf(run).launch as { readonly checked: Checked }
    const state = await openRun(run)
    return state.uuid === uuid && checked.tree === tree ? { checked, state } : undefined
  } catch {
    return undefined
  }
}
