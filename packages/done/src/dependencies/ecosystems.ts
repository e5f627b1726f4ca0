// How each package manager's manifest is read, and installed with no package's own code being run.
import { parse as parseToml } from 'smol-toml'

export interface Ecosystem {
  /** Tested against a file's name. */
  readonly manifest: RegExp
  /** What it asks for: a spec by package. Throws for a file that cannot be parsed. */
  readonly read: (text: string, name: string) => Map<string, string>
  /** The spec leads somewhere else than the registry. */
  readonly isForeign: (spec: string) => boolean
  /** The nearest of these, in the manifest's folder or above, says how to install. The last needs no file. */
  readonly installers: readonly Installer[]
}

export interface Installer {
  readonly lock: string | null
  /** A shell command. The specs that are new or changed are its arguments. */
  readonly script: string
}

type Table = Readonly<Record<string, unknown>>

/** Each value at the paths that match, by its last key. A path is its keys with a space between them. */
function listEntries(value: unknown, wanted: RegExp, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return []
  const entries = Object.entries(value as Table)
  return wanted.test(path)
    ? entries
    : entries.flatMap(([key, inner]) => listEntries(inner, wanted, `${path} ${key}`.trim()))
}

const toSpecs = (entries: readonly (readonly [string, unknown])[]): Map<string, string> =>
  new Map(entries.map(([name, spec]) => [name, typeof spec === 'string' ? spec : JSON.stringify(spec)]))

const byPythonName = (lines: readonly unknown[]): Map<string, string> =>
  toSpecs(
    lines.flatMap((line) =>
      typeof line === 'string' && line ? [[/^[\w.-]*/.exec(line)?.[0] || line, line] as const] : [],
    ),
  )

function readPython(text: string, name: string): Map<string, string> {
  if (name !== 'pyproject.toml')
    return byPythonName(text.split('\n').map((line) => line.replace(/(^|\s)#.*/, '').trim()))
  const project = parseToml(text)
  const lists = listEntries(project, /^(?:project (?:dependencies|optional-dependencies \S+)|dependency-groups \S+)$/)
  const ofPoetry = listEntries(project, /^tool poetry (?:group \S+ )?dependencies$/).filter(([key]) => key !== 'python')
  const sources = listEntries(project, /^tool (?:uv (?:sources|index)|poetry source)$/)
  return new Map([
    ...byPythonName(lists.map(([, line]) => line)),
    ...toSpecs(ofPoetry)
      .entries()
      .map(
        ([key, spec]) =>
          [
            key,
            key +
              spec
                .replace(/^[\^~](?=\d)/, '>=')
                .replace(/^(?=\d)/, '==')
                .replace(/^\*$/, ''),
          ] as const,
      ),
    ...toSpecs(sources.map(([key, source]) => [`source ${key}`, source])),
  ])
}

/** A wheel is only unpacked. Without an environment in the project, pip would write to the user's own. */
const INTO_VENV = `python=$(ls .venv/bin/python venv/bin/python 2>/dev/null | head -n 1)
[ -n "$python" ] || { echo 'The project has no .venv to install into.' >&2; exit 1; }
if [ $# -eq 0 ]; then :
elif command -v uv >/dev/null; then uv pip install --quiet --python "$python" --only-binary :all: -- "$@"
else "$python" -m pip install --quiet --only-binary :all: -- "$@"; fi`

const NPM = 'npm install --ignore-scripts --no-audit --no-fund'

export const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    manifest: /^package\.json$/,
    read: (text) =>
      toSpecs(
        listEntries(JSON.parse(text), /^(?:(?:dev|optional|peer)D|d)ependencies$|^(?:pnpm )?overrides$|^resolutions$/),
      ),
    isForeign: (spec) =>
      /[:/]/.test(spec.replace(/^(?:workspace:|catalog:|npm:(?:@[\w.-]+\/)?|file:(?![/~]|.*\.\.).*)/, '')),
    installers: [
      {
        lock: 'pnpm-lock.yaml',
        script: 'CI=true pnpm install --ignore-scripts --ignore-pnpmfile --no-frozen-lockfile',
      },
      {
        lock: 'yarn.lock',
        script: 'YARN_IGNORE_SCRIPTS=true YARN_ENABLE_SCRIPTS=false YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install',
      },
      { lock: 'bun.lock', script: 'bun install --ignore-scripts' },
      { lock: 'package-lock.json', script: NPM },
      { lock: null, script: `${NPM} --no-package-lock` },
    ],
  },
  {
    manifest: /^(?:pyproject\.toml|requirements[\w.-]*\.txt)$/,
    read: readPython,
    isForeign: (spec) => !/^\w[^@/:{]*$/.test(spec),
    installers: [
      { lock: 'uv.lock', script: `uv lock --quiet --no-build && { ${INTO_VENV}; }` },
      { lock: 'poetry.lock', script: `poetry lock --quiet && { ${INTO_VENV}; }` },
      { lock: null, script: INTO_VENV },
    ],
  },
  {
    manifest: /^go\.mod$/,
    read: (text) =>
      toSpecs(
        [...text.matchAll(/^\s*(?:require|replace)?\s*(\S+\.\S+)\s+((?:v\S+\s+)?=>.*|v\S+)/gm)].map(
          ([, module = '', spec = '']) => [spec.includes('=>') ? `replace ${module}` : module, spec],
        ),
      ),
    isForeign: (spec) => spec.includes('=>'),
    installers: [{ lock: 'go.sum', script: 'go mod download all' }],
  },
  {
    manifest: /^Cargo\.toml$/,
    read: (text) => toSpecs(listEntries(parseToml(text), /(?:^| )(?:dev-|build-)?dependencies$|^patch \S+$/)),
    isForeign: (spec) => /"(?:git|registry|registry-index)":/.test(spec),
    installers: [
      { lock: 'Cargo.lock', script: 'cargo fetch' },
      { lock: null, script: 'cargo fetch' },
    ],
  },
]

/** These choose the registry, or run code at an install. */
export const INSTALL_SETTINGS =
  /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|\.pnpmfile\.\w+|pnpm-workspace\.yaml|bunfig\.toml|pip\.conf|uv\.toml|poetry\.toml|\.cargo\/config(?:\.toml)?)$/
