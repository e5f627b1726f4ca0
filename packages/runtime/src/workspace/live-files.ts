// What a checkout has beside its pinned files: what git ignores, and folders with nothing in them. Only names are taken,
// so nothing of an ignored file reaches the store or a bundle.
import { existsSync, lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Git, records } from '@conductor/adapter/internal/git'
import { ifPresent } from '../core/files.ts'
import type { LiveFiles } from '../core/job.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { isBelowAny } from './folder-stamp.ts'

const MiB = 1024 * 1024
/** Up to the first, an ignored file or folder is copied. Up to the second, a folder is shown like a dependency. */
const COPIED = { files: 10_000, bytes: 200 * MiB }
const SHOWN = { files: 200_000, bytes: 2048 * MiB }
const MOST_ENTRIES = 2000

/** Caches, logs and other checkouts. A build cache could make a tool take the user's files for the copy's. */
const LEFT_OUT =
  /(?:^|\/)(?:\.(?:git|conductor|claude|codex|idea|vscode|cache|npm|turbo|nx|tox|nox|gradle|nyc_output|hypothesis|\w+_cache|eslintcache|coverage|DS_Store)|__pycache__|node_modules|coverage|htmlcov)(?:\/|$)|\.(?:pyc|o|log|tsbuildinfo)$/

export const isLeftOut = (path: string): boolean => LEFT_OUT.test(path)

export async function listLiveFiles(workspace: string, dependencies: readonly string[], git: Git): Promise<LiveFiles> {
  const list = async (...flags: string[]): Promise<string[]> =>
    records(
      (await git(workspace, ['ls-files', '-z', '--others', '--directory', '--exclude-standard', ...flags])).stdout,
    )
  const [ignored, untracked] = await Promise.all([list('--ignored'), list()])
  return inSlices(sortEntries(workspace, dependencies, ignored, untracked))
}

function* sortEntries(
  workspace: string,
  dependencies: readonly string[],
  ignored: readonly string[],
  untracked: readonly string[],
): Sliced<LiveFiles> {
  const isDependency = isBelowAny(dependencies)
  const isBuildFolder = (path: string): boolean =>
    /(?:^|\/)target$/.test(path) &&
    ['Cargo.toml', 'pom.xml'].some((name) => existsSync(join(workspace, path, '..', name)))
  const paths = ignored.map((path) => path.replace(/\/$/, '')).filter((path) => path !== '.')
  // git also lists a folder that holds nothing but ignored files, and then those files.
  const isListedAgain = (path: string, index: number): boolean => paths[index + 1]?.startsWith(`${path}/`) ?? false
  const wanted = paths.filter(
    (path, index) =>
      !isListedAgain(path, index) &&
      !isDependency(path) &&
      !isLeftOut(path) &&
      !isBuildFolder(path) &&
      !existsSync(join(workspace, path, '.git')),
  )
  const live = {
    copied: [] as string[],
    shown: [] as string[],
    withheld: wanted.slice(MOST_ENTRIES),
    empty: [] as string[],
  }
  for (const path of wanted.slice(0, MOST_ENTRIES)) {
    const size = { files: 0, bytes: 0 }
    yield* measure(join(workspace, path), size)
    const fits = (limit: typeof size): boolean => size.files <= limit.files && size.bytes <= limit.bytes
    live[fits(COPIED) ? 'copied' : fits(SHOWN) && size.files > 1 ? 'shown' : 'withheld'].push(path)
  }

  const isIgnored = isBelowAny(paths.filter((path, index) => !isListedAgain(path, index)))
  const folders = untracked.filter((path) => path.endsWith('/') && path !== './').map((path) => path.slice(0, -1))
  for (const folder of folders) {
    if (isIgnored(folder) || isLeftOut(folder) || live.empty.length >= MOST_ENTRIES) continue
    const entries = ifPresent(() => readdirSync(join(workspace, folder), { withFileTypes: true })) ?? []
    if (entries.every(({ name }) => isIgnored(`${folder}/${name}`))) live.empty.push(folder)
    folders.push(...entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${folder}/${name}`))
    yield
  }
  return live
}

/** Stops once it is past every limit. What cannot be read counts as that. */
function* measure(path: string, size: { files: number; bytes: number }): Sliced {
  if (size.files > SHOWN.files || size.bytes > SHOWN.bytes) return
  try {
    const stat = lstatSync(path, { throwIfNoEntry: false })
    size.files++
    size.bytes += stat?.size ?? 0
    if (stat?.isDirectory()) for (const name of (yield, readdirSync(path))) yield* measure(`${path}/${name}`, size)
  } catch {
    size.files = Infinity
  }
}
