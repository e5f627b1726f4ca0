import { existsSync, statSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { contractFromJson } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { Runnable } from '@conductor/runtime'
import { UsageError } from '../exit.ts'
import type { ImportedFindings } from './findings.ts'
import { readJson } from './json.ts'
import { defaultExportOf } from './module.ts'

/** Where a run's contract or playbook came from, so that a resume can load it again. */
export type Origin =
  | { readonly kind: 'file'; readonly path: string }
  | { readonly kind: 'shipped'; readonly name: string }
  | { readonly kind: 'stdin' }
  | ({ readonly kind: 'findings' } & ImportedFindings)

export const shipped = async (): Promise<Readonly<Record<string, Runnable>>> =>
  (await import('@conductor/playbooks')).playbooks

export async function originOf(word: string): Promise<Origin> {
  if (word === '-') return { kind: 'stdin' }
  const file = [word, `${word}.ts`].find((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  if (file === word) return { kind: 'file', path: relative('.', file) }
  const names = Object.keys(await shipped())
  if (names.includes(word)) return { kind: 'shipped', name: word }
  if (file) return { kind: 'file', path: relative('.', file) }
  throw new UsageError(
    msg`There is no file ${word}, and no shipped playbook of that name. The shipped ones: ${names.join(', ')}`,
  )
}

export async function loadTarget(origin: Origin): Promise<Runnable> {
  if (origin.kind === 'stdin') return contractFromJson(readJson('-'))
  if (origin.kind === 'findings') return (await import('./findings.ts')).findingsContract(origin)
  if (origin.kind === 'shipped') return checked((await shipped())[origin.name], origin.name)
  const { path } = origin
  if (/\.json$/i.test(path)) return contractFromJson(readJson(path))
  if (/\.m?[jt]s$/.test(path)) return checked(await defaultExportOf(resolve(path)), path)
  throw new UsageError(
    msg`${path} is not a .ts playbook or a .json contract. To review it: conductor run review-panel ${path}`,
  )
}

/** `undefined`: the run's own copy of the contract has to do. */
export const reloadTarget = async (origin: Origin | undefined): Promise<Runnable | undefined> =>
  !origin || origin.kind === 'stdin' || (origin.kind === 'file' && !existsSync(origin.path))
    ? undefined
    : loadTarget(origin)

function checked(value: unknown, where: string): Runnable {
  const { kind, build } = (value ?? {}) as { kind?: unknown; build?: unknown }
  if (kind === 'conductor.contract' || kind === 'conductor.playbook') return value as Runnable
  const fix = build
    ? msg`End the builder with .build().`
    : msg`Write: export default defineContract(…)….build(), or definePlaybook({ … }).`
  throw new UsageError(msg`${where} does not default-export a contract or a playbook. ${fix}`)
}
