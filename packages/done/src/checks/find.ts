import type { Command } from '@conductor/contract'
import { isData, testMatcher } from '../paths.ts'
import { packageChecks } from './package-scripts.ts'
import { recipeChecks } from './recipes.ts'
import { toolchainChecks } from './toolchains.ts'
import type { LocalCheck, ProjectCheck, ProjectFiles } from './types.ts'

const NESTED_MANIFEST = /^((?:[\w@][\w@.-]*\/){1,2})(?:package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py)$/
const SAMPLES = /(?:^|\/)(?:examples?|docs?|templates?|samples?)\//
const RUNS_TESTS = /test|spec|unit|e2e|jest|mocha|\bava\b|\btap\b|\btox\b/i

/** A project's checks, tests first. Where the root has no test command, those of the projects just below it count too. */
export async function findChecks(files: ProjectFiles): Promise<ProjectCheck[]> {
  const checks = await checksIn(files, '')
  if (checks.some(({ kind }) => kind === 'test')) return checks

  const isTest = testMatcher()
  const folders = files.paths
    .filter((path) => !isData(path) && !isTest(path) && !SAMPLES.test(path))
    .flatMap((path) => NESTED_MANIFEST.exec(path)?.[1] ?? [])
  for (const folder of new Set(folders.toSorted())) {
    const isCovered = checks.some((check) => check.kind === 'test' && folder.startsWith(check.folder))
    if (!isCovered) checks.push(...(await checksIn(files, folder)))
  }
  return checks.toSorted((a, b) => Number(b.kind === 'test') - Number(a.kind === 'test'))
}

/** Checks that a person has named. The name or the command says which of them run tests. */
export function namedChecks(commands: Readonly<Record<string, Command>>): ProjectCheck[] {
  return Object.entries(commands).map(([name, command]) => {
    const runsTests =
      RUNS_TESTS.test(name) || (!/lint|type|format|fmt|build/i.test(name) && RUNS_TESTS.test(commandText(command)))
    return { name, command, folder: '', kind: runsTests ? 'test' : name === 'build' ? 'build' : 'lint' }
  })
}

export const commandText = (command: Command): string =>
  typeof command === 'string' ? command : ('argv' in command ? command.argv : command).join(' ')

async function checksIn(project: ProjectFiles, folder: string): Promise<ProjectCheck[]> {
  const files: ProjectFiles = {
    paths: project.paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length)),
    read: (path) => project.read(folder + path),
  }
  const scripts = await packageChecks(files)
  const recipes = (await recipeChecks(files)).filter(
    ({ recipe, kind }) => !(scripts.some((script) => script.kind === kind) && /\b(?:npm|pnpm|yarn|bun)\b/.test(recipe)),
  )
  // A recipe is the project's own word on how its toolchain is to be called.
  const implied = recipes.some(({ kind }) => kind === 'test') ? [] : await toolchainChecks(files)
  const found: LocalCheck[] = [...scripts, ...recipes.map(({ recipe: _recipe, ...check }) => check), ...implied]
  return found
    .toSorted((a, b) => Number(b.kind === 'test') - Number(a.kind === 'test'))
    .map((check) => ({
      ...check,
      folder,
      name: folder ? `${check.name} in ${folder.slice(0, -1)}` : check.name,
      command: folder ? `cd ${folder} && ${check.command}` : check.command,
    }))
}
