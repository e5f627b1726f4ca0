// Gives copies the packages that a changed manifest asks for.
import { posix } from 'node:path'
import type { Command, Tree, TreeChange } from '@conductor/contract'
import { shellLine, shellQuote } from '@conductor/contract/internal'
import { msg, type Text, toEnglish } from '@conductor/contract/internal/text'
import { failingLines, joinOutput } from '../failing-lines.ts'
import { isData } from '../paths.ts'
import { type Ecosystem, ECOSYSTEMS, INSTALL_SETTINGS } from './ecosystems.ts'

export interface Install {
  /** For `workspace({ setup })`. It may run before any patch is applied, so it brings the manifests along. */
  readonly setup: Command
  /** The lockfiles that it writes. */
  readonly locks: readonly string[]
  /** Why a person has to agree before it runs. */
  readonly doubts: readonly Text[]
}

interface ChangedManifest {
  readonly path: string
  readonly text: string
  readonly ecosystem: Ecosystem
  /** The specs that are new or different, by package. */
  readonly specs: ReadonlyMap<string, string>
  readonly added: readonly string[]
}

function readManifests(changes: readonly TreeChange[]): ChangedManifest[] {
  return changes.flatMap(({ path, before, after }) => {
    const name = posix.basename(path)
    const ecosystem = ECOSYSTEMS.find(({ manifest }) => manifest.test(name))
    if (!ecosystem || after === null || isData(path)) return []
    try {
      const [was, now] = [
        before === null ? new Map<string, string>() : ecosystem.read(before, name),
        ecosystem.read(after, name),
      ]
      const specs = new Map([...now].filter(([key, spec]) => was.get(key) !== spec))
      const added = [...now.keys()].filter((key) => !was.has(key))
      return specs.size > 0 || now.size < was.size ? { path, text: after, ecosystem, specs, added } : []
    } catch {
      // The project's own checks say what is wrong with a manifest that cannot be read.
      return []
    }
  })
}

export const listNewPackages = (changes: readonly TreeChange[]): string[] => [
  ...new Set(readManifests(changes).flatMap(({ added }) => added)),
]

/** `changes` count from the workspace, whose `paths` these are. `undefined`: there is nothing to install. */
export function planInstall(changes: readonly TreeChange[], paths: readonly string[]): Install | undefined {
  const manifests = readManifests(changes)
  if (manifests.length === 0) return undefined
  const installs = manifests.map((manifest) => ({ ...findInstaller(manifest, new Set(paths)), manifest }))
  const script = [
    ...manifests.map(
      ({ path }, index) =>
        `mkdir -p ${shellQuote(`./${posix.dirname(path)}`)} && printf %s "$MANIFEST_${index}" > ${shellQuote(`./${path}`)}`,
    ),
    ...installs.map(
      ({ folder, script: own, manifest }) =>
        `(cd ${shellQuote(`./${folder}`)} && set -- ${shellLine([...manifest.specs.values()])} && { ${own}; })`,
    ),
  ].join(' && ')
  const env = Object.fromEntries(manifests.map(({ text }, index) => [`MANIFEST_${index}`, text]))
  const doubts = [
    ...manifests.flatMap(({ path, specs, ecosystem }) =>
      [...specs]
        .filter(([, spec]) => ecosystem.isForeign(spec))
        .map(([name, spec]) => msg`${path} takes ${name} from ${spec}, and not from the registry.`),
    ),
    ...changes
      .filter(({ path }) => INSTALL_SETTINGS.test(path))
      .map(({ path }) => msg`${path} changes how packages are installed.`),
  ]
  return {
    setup: { argv: ['sh', '-c', script], env: { ...env, COREPACK_ENABLE_UNSAFE_CUSTOM_URLS: '0' } },
    locks: [...new Set(installs.flatMap(({ folder, lock }) => (lock ? posix.join(folder, lock) : [])))],
    doubts,
  }
}

function findInstaller(
  { path, ecosystem: { installers } }: ChangedManifest,
  paths: ReadonlySet<string>,
): { folder: string; lock: string | null; script: string } {
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const found = installers.find(({ lock }) => lock && paths.has(posix.join(folder, lock)))
    if (found) return { folder, ...found }
    if (folder === '.') return { folder: posix.dirname(path), lock: null, script: '', ...installers.at(-1) }
  }
}

/** Installs once in a copy of the workspace. Gives the lockfiles as that leaves them, or why it failed. */
export async function resolveLocks(
  workspace: Tree,
  { setup, locks }: Install,
): Promise<Record<string, string> | string> {
  const copy = workspace.workspace({ setup })
  const tried = await copy.run(toEnglish({ argv: ['true'], label: msg`installing the dependencies` }))
  if (tried.kind !== 'exited') return `${tried.reason}\n${failingLines(joinOutput(tried), { length: 1000 })}`
  const texts = await Promise.all(locks.map(async (path) => [path, await copy.read(path).catch(() => '')] as const))
  await copy.release()
  return Object.fromEntries(texts.filter(([, text]) => text))
}
