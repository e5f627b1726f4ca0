import { existsSync, realpathSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from './errors.ts'
import { makeFolders, namesIn, replaceFile, sha256 } from './files.ts'

export const HOME = '.conductor'

export interface WorkspaceOption {
  /** The workspace. Defaults to the current folder. */
  readonly cwd?: string | undefined
}

/** The workspace's real path. */
export function resolveWorkspace({ cwd = '.' }: WorkspaceOption = {}): string {
  if (statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(cwd)
  throw new ConductorError('usage', msg`The workspace ${resolve(cwd)} is not a folder. Check its path.`)
}

/** Makes `.conductor`, which ignores itself in git. */
export function prepareHome(workspace: string): void {
  makeFolders(runsFolder(workspace))
  const ignore = join(workspace, HOME, '.gitignore')
  if (!existsSync(ignore)) replaceFile(ignore, '*\n')
}

export const runsFolder = (workspace: string): string => join(workspace, HOME, 'runs')
export const storeFolder = (workspace: string): string => join(workspace, HOME, 'store')
export const resultsFolder = (workspace: string): string => join(workspace, HOME, 'cache', 'results')

/** A file of a run, relative to the workspace. */
export const runPath = (run: number, ...parts: string[]): string => [HOME, 'runs', run, ...parts].join('/')

export const numbersIn = (folder: string): number[] =>
  namesIn(folder)
    .filter((name) => /^[1-9]\d*$/.test(name))
    .map(Number)
    .toSorted((a, b) => a - b)

export const runIds = (workspace: string): number[] => numbersIn(runsFolder(workspace))

/** The folder of an existing run. */
export function runFolder(workspace: string, run: number): string {
  const folder = join(workspace, runPath(run))
  if (Number.isInteger(run) && existsSync(folder)) return folder
  throw new ConductorError('not_found', msg`There is no run ${run} in ${workspace}. See what there is: conductor list`)
}

/** An attempt's folder, relative to its run's. Any step name gives a safe one. */
export function attemptPath(step: string, attempt: number): string {
  const cut = step.lastIndexOf('/')
  const parts = cut < 0 ? [step] : [step.slice(0, cut), step.slice(cut + 1)]
  return ['steps', ...parts.map(segment), attempt].join('/')
}

/** An attempt's folder, relative to the workspace. */
export const attemptLog = (run: number, step: string, attempt: number): string =>
  runPath(run, attemptPath(step, attempt))

function segment(name: string): string {
  if (/^[\p{L}\p{N}@_][\p{L}\p{N}@_.-]{0,59}$/u.test(name)) return name
  return `${name.replace(/[^\w@-]+/g, '_').slice(0, 40)}~${sha256(name).slice(0, 10)}`
}
