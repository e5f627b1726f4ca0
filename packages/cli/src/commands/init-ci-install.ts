// The workflow steps that install a project's dependencies, since its checks run with no network.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { nearestWith } from '../done/project-root.ts'

interface Ecosystem {
  /** The step that installs the toolchain, where the runner's own may not do. */
  readonly setUp?: (folder: string) => readonly string[]
  /** By the file that calls for it. The first that the project has is used. */
  readonly commands: Readonly<Record<string, string>>
}

const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    setUp: (folder) => useAction('setup-node@v5', `${nodeVersion(folder)}, package-manager-cache: false`),
    commands: {
      'pnpm-lock.yaml': 'npm install --global pnpm && pnpm install --frozen-lockfile',
      '.yarnrc.yml': 'npm install --global --force corepack && yarn install --immutable',
      'yarn.lock': 'yarn install --frozen-lockfile',
      'bun.lock': 'npm install --global bun && bun install --frozen-lockfile',
      'package-lock.json': 'npm ci',
      'package.json': 'npm install --no-package-lock',
    },
  },
  {
    setUp: () => useAction('setup-python@v6', "python-version: '3.x'"),
    commands: {
      'uv.lock': 'pip install uv && uv sync --locked',
      'poetry.lock': 'pip install poetry && poetry install',
      'requirements-dev.txt': 'pip install pytest -r requirements-dev.txt',
      'requirements.txt': 'pip install pytest -r requirements.txt',
      'pyproject.toml': 'pip install pytest --editable .',
    },
  },
  {
    setUp: (folder) => useAction('setup-go@v6', `go-version-file: ${JSON.stringify(join(folder, 'go.mod'))}`),
    commands: { 'go.mod': 'go mod download' },
  },
  { commands: { 'Cargo.toml': 'cargo fetch' } },
  // Maven fetches its test runner only when it runs tests.
  { commands: { 'pom.xml': 'mvn --batch-mode test -Dmaven.test.failure.ignore' } },
]

/** Lines of YAML, for the project in the current folder of the repository at `root`. */
export function writeInstallSteps(root: string): string[] {
  return ECOSYSTEMS.flatMap(({ setUp, commands }) => {
    const installs = findInstalls(root, commands)
    const steps = installs.flatMap(({ folder, command }) => [
      `- run: ${command}`,
      ...(folder ? [`  working-directory: ${JSON.stringify(folder)}`] : []),
    ])
    return installs[0] ? [...(setUp?.(installs[0].folder) ?? []), ...steps] : []
  })
}

/** A workspace's lockfile may lie above the project. Where there is nothing at or above it, its subfolders count. */
function findInstalls(root: string, commands: Ecosystem['commands']): { folder: string; command: string }[] {
  const known = Object.entries(commands)
  for (const [file, command] of known) {
    const found = nearestWith([file])
    if (found && !relative(root, found).startsWith('..')) return [{ folder: relative(root, found), command }]
  }
  const below = known.flatMap(([file, command]) =>
    globSync(`*/${file}`).map((path) => ({ folder: relative(root, dirname(path)), command })),
  )
  return below.filter((one) => one === below.find(({ folder }) => folder === one.folder))
}

const useAction = (name: string, inputs: string): string[] => [`- uses: actions/${name}`, `  with: { ${inputs} }`]

function nodeVersion(folder: string): string {
  const root = nearestWith(['.git']) ?? '.'
  const file = ['.nvmrc', '.node-version'].map((name) => join(folder, name)).find((one) => existsSync(join(root, one)))
  return file ? `node-version-file: ${JSON.stringify(file)}` : `node-version: ${Number.parseInt(process.versions.node)}`
}

/** `OWNER/REPO@REF`, where the project installs Conductor from a repository on GitHub. */
export function findActionSource(): string | undefined {
  const folder = nearestWith(['package.json'])
  const manifest = folder ? readFileSync(join(folder, 'package.json'), 'utf8') : ''
  const [, repository, ref = 'main'] = FROM_GITHUB.exec(manifest) ?? []
  return repository && `${repository}@${ref}`
}

const FROM_GITHUB =
  /"conductor-workspace"\s*:\s*"(?:github:|(?:git\+)?(?:https|ssh):\/\/(?:git@)?github\.com[/:])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?"/
