import { isDeepStrictEqual } from 'node:util'
import type { LocalCheck, ProjectFiles } from './types.ts'

interface Manifest {
  readonly [field: string]: unknown
  readonly packageManager?: unknown
  readonly scripts?: Readonly<Record<string, unknown>>
}

const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'pnpm-workspace.yaml': 'pnpm',
  'package-lock.json': 'npm',
}

/** Of each list, the first script that exists is a check. */
const SCRIPTS: readonly (readonly [LocalCheck['kind'], readonly string[]])[] = [
  ['test', ['test', 'test:unit', 'tests']],
  ['build', ['build']],
  ['lint', ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type']],
  ['lint', ['lint', 'check:lint']],
]

/** The fields of a manifest that are a runner's config. */
const RUNNER_FIELDS = ['jest', 'mocha', 'ava', 'tap']

/** What `npm init` writes. */
const PLACEHOLDER = /no test specified/

export async function packageChecks(project: ProjectFiles, folder: string): Promise<LocalCheck[]> {
  if (!project.paths.includes(`${folder}package.json`)) return []
  const { scripts } = parseManifest(await project.read(`${folder}package.json`)) ?? {}
  const manager = await findPackageManager(project, folder)
  const isDefined = (name: string): boolean => typeof scripts?.[name] === 'string' && !PLACEHOLDER.test(scripts[name])
  const checks = SCRIPTS.flatMap(([kind, names]): LocalCheck[] => {
    const name = names.find(isDefined)
    // `bun test` is bun's own runner, and not the script.
    const words = name === 'test' && manager !== 'bun' ? name : `run ${name}`
    return name ? [{ name, kind, command: `${manager} ${words}`, language: 'javascript' }] : []
  })
  const needsNoScript = manager === 'bun' && folder === '' && !checks.some(({ kind }) => kind === 'test')
  return needsNoScript
    ? [{ name: 'test', kind: 'test', command: 'bun test', language: 'javascript' }, ...checks]
    : checks
}

/** A workspace's member has its root's. */
async function findPackageManager(project: ProjectFiles, folder: string): Promise<string> {
  const manifest = project.paths.includes(`${folder}package.json`) ? await project.read(`${folder}package.json`) : ''
  const own =
    /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(String(parseManifest(manifest)?.packageManager))?.[0] ??
    Object.entries(LOCKFILES).find(([lockfile]) => project.paths.includes(folder + lockfile))?.[1]
  return own ?? (folder === '' ? 'npm' : findPackageManager(project, folder.replace(/[^/]+\/$/, '')))
}

/** The manifest `after`, with its runner's config, the checks' scripts and the scripts that those call as they were `before`. */
export function restoreScripts(before: string, after: string): string {
  const earlier = parseManifest(before) ?? {}
  const old = earlier.scripts ?? {}
  const manifest = parseManifest(after)
  const reached = new Set(SCRIPTS.flatMap(([, names]) => names))
  for (const name of reached) {
    const script = old[name]
    if (typeof script !== 'string') continue
    for (const word of [`pre${name}`, `post${name}`, ...script.split(/[\s"';&|]+/)]) reached.add(word)
  }
  // A new `pretest` is a part of the script `test`. Any other new script defines a new check.
  const isPartOfOld = (name: string): boolean => name in old || name.replace(/^(?:pre|post)/, '') in old
  const changed = [...reached].filter((name) => isPartOfOld(name) && old[name] !== manifest?.scripts?.[name])
  const fields = RUNNER_FIELDS.filter((field) => !isDeepStrictEqual(earlier[field], manifest?.[field]))
  if (!manifest || changed.length + fields.length === 0) return after
  const scripts = { ...manifest.scripts, ...Object.fromEntries(changed.map((name) => [name, old[name]])) }
  const config = Object.fromEntries(fields.map((field) => [field, earlier[field]]))
  const indent = /^[ \t]+/m.exec(after)?.[0] ?? 2
  return `${JSON.stringify({ ...manifest, ...config, scripts }, null, indent)}\n`
}

function parseManifest(text: string): Manifest | undefined {
  try {
    return (JSON.parse(text) as Manifest | null) ?? undefined
  } catch {
    return undefined
  }
}
