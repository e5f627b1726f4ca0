// The checks that a project defines.
import { commandText, runsTests } from './command.ts'
import { packageChecks } from './package-scripts.ts'
import { selectProjects } from './projects.ts'
import { recipeChecks } from './recipes.ts'
import { toolchainChecks } from './toolchains.ts'
import type { LocalCheck, NamedCheck, ProjectCheck, ProjectFiles } from './types.ts'

const ORDER: readonly ProjectCheck['kind'][] = ['build', 'test', 'lint']

/** The checks of the root, and of the projects below it that the `changed` paths can affect, in the order to run them. */
export async function findChecks(files: ProjectFiles, changed: readonly string[] = []): Promise<ProjectCheck[]> {
  const checks = await findChecksIn(files, '')
  const hasOwnTests = checks.some(({ kind }) => kind === 'test')
  for (const folder of await selectProjects(files, changed, hasOwnTests))
    checks.push(...(await findChecksIn(files, folder)))
  return checks
}

/** Checks that a person has named. The name or the command says which of them run tests. */
export function namedChecks(commands: Readonly<Record<string, NamedCheck>>): ProjectCheck[] {
  const checks = Object.entries(commands).map(([name, given]): ProjectCheck => {
    const { run: command, junit } =
      typeof given === 'object' && 'run' in given ? given : { run: given, junit: undefined }
    if (junit) return { name, command, folder: '', kind: 'test', junit: [junit] }
    const kind = runsTests(name, commandText(command)) ? 'test' : name === 'build' ? 'build' : 'lint'
    return { name, command, folder: '', kind }
  })
  return inOrder(checks)
}

const inOrder = (checks: readonly ProjectCheck[]): ProjectCheck[] =>
  checks.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))

export async function findChecksIn(project: ProjectFiles, folder: string): Promise<ProjectCheck[]> {
  const files: ProjectFiles = {
    paths: project.paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length)),
    read: (path) => project.read(folder + path),
  }
  const scripts = await packageChecks(project, folder)
  const recipes = (await recipeChecks(files)).filter(
    ({ recipe, kind }) => !(scripts.some((script) => script.kind === kind) && /\b(?:npm|pnpm|yarn|bun)\b/.test(recipe)),
  )
  const hasAbove = (name: string): boolean => project.paths.some((path) => isAtOrAbove(path, name, folder))
  // A recipe is the project's own word on how its toolchain is to be called.
  const implied = recipes.some(({ kind }) => kind === 'test') ? [] : await toolchainChecks(files, hasAbove)
  const found: LocalCheck[] = [...scripts, ...recipes.map(({ recipe: _recipe, ...check }) => check), ...implied]
  const rename = (name: string): string => (folder ? `${name} in ${folder.slice(0, -1)}` : name)
  return inOrder(found.map((check) => ({ ...check, folder, name: rename(check.name) })))
}

const isAtOrAbove = (path: string, name: string, folder: string): boolean =>
  (path === name || path.endsWith(`/${name}`)) && folder.startsWith(path.slice(0, -name.length))
