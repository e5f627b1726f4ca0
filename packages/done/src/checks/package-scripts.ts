import type { LocalCheck, ProjectFiles } from './types.ts'

interface Manifest {
  readonly packageManager?: unknown
  readonly scripts?: Readonly<Record<string, unknown>>
}

const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' }

/** Of each list, the first script that exists is a check. */
const SCRIPTS: readonly (readonly [LocalCheck['kind'], readonly string[]])[] = [
  ['test', ['test', 'test:unit', 'tests']],
  ['build', ['build']],
  ['lint', ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type']],
  ['lint', ['lint', 'check:lint']],
]

/** What `npm init` writes. */
const PLACEHOLDER = /no test specified/

export async function packageChecks(files: ProjectFiles): Promise<LocalCheck[]> {
  if (!files.paths.includes('package.json')) return []
  const { packageManager, scripts } = parseManifest(await files.read('package.json')) ?? {}
  const manager =
    /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(String(packageManager))?.[0] ??
    Object.entries(LOCKFILES).find(([lockfile]) => files.paths.includes(lockfile))?.[1] ??
    'npm'
  const isDefined = (name: string): boolean => typeof scripts?.[name] === 'string' && !PLACEHOLDER.test(scripts[name])

  // With CI set, a runner neither watches for changes nor writes the snapshots that it is to compare with.
  const checks = SCRIPTS.flatMap(([kind, names]): LocalCheck[] => {
    const name = names.find(isDefined)
    return name ? [{ name, kind, command: `${kind === 'test' ? 'CI=true ' : ''}${manager} run ${name}` }] : []
  })
  const needsNoScript = manager === 'bun' && !checks.some(({ kind }) => kind === 'test')
  return needsNoScript ? [{ name: 'test', kind: 'test', command: 'CI=true bun test' }, ...checks] : checks
}

/** The manifest `after`, with the checks' scripts, and the scripts that those call, as they were `before`. */
export function restoreScripts(before: string, after: string): string {
  const old = parseManifest(before)?.scripts ?? {}
  const manifest = parseManifest(after)
  const reached = new Set(SCRIPTS.flatMap(([, names]) => names))
  for (const name of reached) {
    const script = old[name]
    if (typeof script !== 'string') continue
    for (const word of [`pre${name}`, `post${name}`, ...script.split(/[\s"';&|]+/)]) reached.add(word)
  }
  const changed = Object.entries(old).filter(([name, was]) => reached.has(name) && was !== manifest?.scripts?.[name])
  if (!manifest || changed.length === 0) return after
  const scripts = { ...manifest.scripts, ...Object.fromEntries(changed) }
  const indent = /^[ \t]+/m.exec(after)?.[0] ?? 2
  return `${JSON.stringify({ ...manifest, scripts }, null, indent)}\n`
}

function parseManifest(text: string): Manifest | undefined {
  try {
    return (JSON.parse(text) as Manifest | null) ?? undefined
  } catch {
    return undefined
  }
}
