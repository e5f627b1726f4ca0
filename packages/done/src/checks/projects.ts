// Which of the projects below the root a change can affect.
import { posix } from 'node:path'
import { isData, isProse, testMatcher } from '../paths.ts'
import type { ProjectFiles } from './types.ts'

const MANIFEST = /^(.*\/|)(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|pom\.xml)$/
const SAMPLES = /(?:^|\/)(?:examples?|docs?|templates?|samples?|playgrounds?|benchmarks?|\.[^/]+)\//
const OWN_NAME = /^\s*(?:"name"\s*:\s*"|name\s*=\s*["']|module\s+)([^"'\s]+)|^\{\s*"name"\s*:\s*"([^"]+)/m
const DECLARES_MEMBERS = /"workspaces"\s*:|^\[(?:tool\.uv\.)?workspace\]/m

interface Project {
  readonly folder: string
  /** The text of its manifests. */
  readonly manifest: string
  readonly name: string | undefined
}

/**
 * The folders of those that hold a changed file, and of those that depend on one that does. A change to the root's own
 * files affects them all, unless the root is a project with tests of its own and no workspace.
 */
export async function selectProjects(
  files: ProjectFiles,
  changed: readonly string[],
  rootHasTests: boolean,
): Promise<string[]> {
  const projects = await listProjects(files)
  const root = projects.find(({ folder }) => folder === '')
  const nested = projects.filter((project) => project !== root)
  const owners = new Set(changed.map((path) => nested.findLast(({ folder }) => path.startsWith(folder))))
  const rootChanged = changed.some((path) => !isProse(path) && !nested.some(({ folder }) => path.startsWith(folder)))
  const isWorkspace =
    ['pnpm-workspace.yaml', 'go.work'].some((path) => files.paths.includes(path)) ||
    DECLARES_MEMBERS.test(root?.manifest ?? '')

  const affected = new Set([...owners, rootChanged ? root : undefined].filter((project) => project !== undefined))
  for (const project of affected) for (const other of nested) if (dependsOn(other, project)) affected.add(other)
  const takesAll = rootHasTests ? isWorkspace && rootChanged : rootChanged || affected.size === 0
  return nested.filter((project) => takesAll || affected.has(project)).map(({ folder }) => folder)
}

/** Outer ones first. */
async function listProjects(files: ProjectFiles): Promise<Project[]> {
  const isTest = testMatcher()
  const manifests = files.paths.filter(
    (path) => MANIFEST.test(path) && !isData(path) && !isTest(path) && !SAMPLES.test(path),
  )
  const poms = manifests.filter((path) => path.endsWith('pom.xml')).map((path) => path.slice(0, -'pom.xml'.length))
  // Maven runs its modules from the top.
  const isModule = (path: string): boolean =>
    path.endsWith('pom.xml') && poms.some((folder) => path.startsWith(folder) && path !== `${folder}pom.xml`)
  const byFolder = Map.groupBy(
    manifests.filter((path) => !isModule(path)),
    (path) => MANIFEST.exec(path)?.[1] ?? '',
  )
  const projects: Project[] = []
  for (const [folder, paths] of [...byFolder].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const manifest = (await Promise.all(paths.map((path) => files.read(path)))).join('\n')
    projects.push({ folder, manifest, name: OWN_NAME.exec(manifest)?.slice(1).find(Boolean) })
  }
  return projects
}

/** By its name or its path. A mention that is no dependency only costs a run. */
function dependsOn({ folder, manifest }: Project, other: Project): boolean {
  const words = new Set(manifest.split(/[\s"'=<>~[\],]+/))
  return (
    (other.name !== undefined && words.has(other.name)) ||
    (other.folder !== '' && manifest.includes(posix.relative(folder, other.folder) || '\0'))
  )
}
