import { join } from 'node:path'
import { type Capabilities, msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { readIfPresent, sha256 } from '../core/files.ts'
import { assertFormat } from './chain.ts'

/** spec.json: what a run was started with. It never changes. */
export interface RunSpec {
  readonly format: number
  readonly uuid: string
  readonly name: string
  readonly kind: 'contract' | 'playbook'
  /** The JSON form, or for a contract with code in it a description. `null` for a playbook. */
  readonly contract: unknown
  /** `contract` is the whole JSON form, so the run can be resumed from it alone. */
  readonly portable: boolean
  readonly input: unknown
  /** The hash of each source's pinned tree, and the agents, as far as they were known at the start. */
  readonly sources: Readonly<Record<string, string>>
  readonly agents: Readonly<Record<string, Capabilities>>
  /** Kept for whoever started the run: the CLI stores the playbook's path and its flags. */
  readonly launch: unknown
}

export function readSpec(folder: string): { readonly spec: RunSpec; readonly hash: string } {
  const file = join(folder, 'spec.json')
  const bytes = readIfPresent(file) ?? Buffer.alloc(0)
  let spec: RunSpec | null
  try {
    spec = JSON.parse(bytes.toString()) as RunSpec | null
  } catch {
    spec = null
  }
  if (!spec) throw damagedSpec(folder)
  assertFormat(spec.format, file)
  return { spec, hash: sha256(bytes) }
}

export const damagedSpec = (folder: string): ConductorError =>
  new ConductorError(
    'damaged',
    msg`${join(folder, 'spec.json')} is missing or does not match its hash. Restore it from a copy, or start a new run.`,
  )
