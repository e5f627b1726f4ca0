// The test commands that a language's own tools imply.
import { hasTestName, isData } from '../paths.ts'
import type { LocalCheck, ProjectFiles } from './types.ts'

const PYTHON_SETTINGS = /^(?:pyproject\.toml|setup\.(?:cfg|py)|tox\.ini|requirements[\w-]*\.txt)$/
const PYTEST_STYLE = /^(?:(?:import|from) pytest\b|(?:async )?def test|class Test\w*:)/m
const SAMPLED_FILES = 20
const POETRY_ENVIRONMENT = 'VIRTUAL_ENV="$(cd "${CONDUCTOR_LIVE_FOLDER:-.}" && poetry env info --path)"'

const MAVEN_REPORTS = ['**/target/surefire-reports/*.xml', '**/target/failsafe-reports/*.xml']
const GRADLE_REPORTS = ['**/build/test-results/**/*.xml']

/** `hasAbove` says whether a file of that name is in the project's folder, or in one above it. */
export async function toolchainChecks(files: ProjectFiles, hasAbove: (name: string) => boolean): Promise<LocalCheck[]> {
  const checks: LocalCheck[] = await pythonChecks(files, hasAbove)
  if (files.paths.includes('go.mod'))
    checks.push({ name: 'go test', kind: 'test', language: 'go', command: 'go test ./...' })
  if (files.paths.includes('Cargo.toml'))
    checks.push({
      name: 'cargo test',
      kind: 'test',
      language: 'rust',
      command: 'cargo test --workspace --no-fail-fast',
    })
  if (files.paths.includes('pom.xml'))
    checks.push({ name: 'mvn test', kind: 'test', command: 'mvn --batch-mode test', junit: MAVEN_REPORTS })
  if (files.paths.includes('gradlew'))
    checks.push({ name: 'gradle test', kind: 'test', command: './gradlew test --rerun-tasks', junit: GRADLE_REPORTS })
  return checks
}

async function pythonChecks(files: ProjectFiles, hasAbove: (name: string) => boolean): Promise<LocalCheck[]> {
  const { paths } = files
  const tests = paths.filter((path) => path.endsWith('.py') && hasTestName(path) && !isData(path))
  const settings = paths.filter((path) => PYTHON_SETTINGS.test(path))
  const configured = paths.some((path) => /^(?:pytest\.ini|(?:tests?\/)?conftest\.py)$/.test(path))
  const isNearRoot = (path: string): boolean => /^(?:tests?\/|[^/]+$|[^/]+\/tests?\/)/.test(path)
  if (tests.length === 0 || !(configured || settings.length > 0 || tests.some(isNearRoot))) return []

  const anyHolds = async (some: readonly string[], pattern: RegExp): Promise<boolean> =>
    (await Promise.all(some.map((path) => files.read(path)))).some((text) => pattern.test(text))
  const usesPytest =
    configured || (await anyHolds(settings, /pytest/)) || (await anyHolds(tests.slice(0, SAMPLED_FILES), PYTEST_STYLE))
  // Without this, the tests of a src layout would import an installed copy of the package.
  const source = paths.some((path) => /^src\/.*\.py$/.test(path))
    ? 'PYTHONPATH="$PWD/src${PYTHONPATH:+:$PYTHONPATH}" '
    : ''
  const [name, options] = usesPytest ? ['pytest', ''] : ['unittest', discovery(paths, tests)]
  const module = `-m ${name}${options}`
  const plain = `${source}PATH="$PWD/.venv/bin:$PWD/venv/bin:$PATH" python3 ${module}`
  const isPoetrys = hasAbove('poetry.lock') || (await anyHolds(settings, /^\[tool\.poetry\b/m))
  const manager = hasAbove('uv.lock') ? 'uv' : isPoetrys && 'poetry'
  if (!manager) return [{ name, kind: 'test', language: 'python', command: `python3 ${module}`, script: plain }]

  const command = `${manager} run python ${module}`
  // Poetry names an environment after its project's path, which a copy may not have.
  const managed = manager === 'uv' ? command : `${POETRY_ENVIRONMENT} ${command}`
  const script = `if command -v ${manager} >/dev/null; then ${managed}; else ${plain}; fi`
  return [{ name, kind: 'test', language: 'python', command, script }]
}

/** unittest looks into a folder by itself only if that is a package. */
function discovery(paths: readonly string[], tests: readonly string[]): string {
  const folder = ['tests', 'test'].find((name) => tests.some((path) => path.startsWith(`${name}/`)))
  return folder && !paths.includes(`${folder}/__init__.py`) ? ` discover -s ${folder}` : ' discover'
}
