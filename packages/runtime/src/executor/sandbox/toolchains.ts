// Where the programs that a job may start are installed, so that the sandbox shows the same ones as the user's shell.
import { accessSync, closeSync, constants, existsSync, openSync, readlinkSync, readSync, statSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { isWithin } from '../../core/files.ts'
import { listEntries, quietly, readText, resolveReal } from './quiet-files.ts'

type Environment = Readonly<Record<string, string | undefined>>

const words = (text: string): string[] => text.trim().split(/\s+/)

/** Where version managers and installers keep programs, libraries and downloaded packages, from the home folder. */
const IN_HOME = words(`
  .nvm .volta .fnm .nodenv .bun/bin .bun/install/global .deno/bin .yarn/berry .npm/_cacache/content-v2 .npm/_npx
  .pyenv .virtualenvs .conda/envs .conda/environments.txt .pixi/envs .rye/py .rye/self .rye/shims .poetry
  .rbenv .rvm .gem/ruby .goenv .gvm go/bin go/pkg sdk .rustup .cargo/bin .cargo/registry .cargo/git
  .asdf .proto/tools .proto/shims .sdkman/candidates .jenv .jdks .m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .gradle/jdks
  .dotnet .nuget/packages .ghcup .opam .linuxbrew .nix-profile .local/bin .local/lib .local/pipx .local/state/fnm_multishells
  Library/Caches/pypoetry/virtualenvs Library/Caches/ms-playwright Library/pnpm Library/Python`)
const IN_DATA_HOME = words(
  'pipx pnpm fnm mise gem uv/python uv/tools virtualenvs hatch/env pdm/venvs mamba/envs pypoetry/venv',
)
/** The parts of the cache folder that hold what is installed. */
export const IN_CACHE_HOME = words('node ms-playwright Cypress puppeteer pypoetry/virtualenvs')

const VARIABLES = words(`
  JAVA_HOME MAVEN_HOME GOROOT GOMODCACHE RUSTUP_HOME PYENV_ROOT VIRTUAL_ENV CONDA_PREFIX NVM_DIR VOLTA_HOME PNPM_HOME
  FNM_DIR ASDF_DATA_DIR MISE_DATA_DIR UV_PYTHON_INSTALL_DIR PLAYWRIGHT_BROWSERS_PATH COREPACK_HOME GEM_HOME DOTNET_ROOT
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE CODEX_CA_CERTIFICATE AWS_CA_BUNDLE`)
/** Each names a folder of environments. */
const ENVIRONMENT_VARIABLES = words('WORKON_HOME POETRY_VIRTUALENVS_PATH')

/** What a program in a `bin` folder finds beside that folder. */
const PREFIX_PARTS = words('lib lib64 libexec include')
/** A folder with one of these is an installation and nothing else: of conda, a venv, a JDK, Go or Maven. */
const INSTALLATION_MARKS = words('conda-meta pyvenv.cfg lib/modules pkg/tool bin/m2.conf')
const MOST_LINKS = 40

export const findCacheHome = (home: string, env: Environment): string => env.XDG_CACHE_HOME || join(home, '.cache')

/** Gathers the paths that programs need. `isHidden` spares it the reading of those that a job sees anyway. */
export class Toolchains {
  readonly paths = new Set<string>()
  private readonly visited = new Set<string>()
  private readonly isHidden: (path: string) => boolean

  constructor(isHidden: (path: string) => boolean) {
    this.isHidden = isHidden
  }

  addUsual(home: string, env: Environment): void {
    const [data, cache] = [env.XDG_DATA_HOME || join(home, '.local/share'), findCacheHome(home, env)]
    const below = (folder: string | undefined, parts: readonly string[]): string[] =>
      folder ? parts.map((part) => join(folder, part)) : []
    this.add(
      ...below(home, IN_HOME),
      ...below(data, IN_DATA_HOME),
      ...below(cache, IN_CACHE_HOME),
      ...below(env.CARGO_HOME, ['bin', 'registry', 'git']),
      ...below(env.GOPATH?.split(delimiter)[0], ['bin', 'pkg']),
      ...[...VARIABLES, ...ENVIRONMENT_VARIABLES].flatMap((name) => env[name] || []),
    )
    const holders = [
      join(cache, 'pypoetry/virtualenvs'),
      join(data, 'virtualenvs'),
      join(home, '.virtualenvs'),
      ...ENVIRONMENT_VARIABLES.flatMap((name) => env[name] || []),
    ]
    for (const folder of holders) for (const { name } of listEntries(folder)) this.addEnvironment(join(folder, name))
    if (env.VIRTUAL_ENV) this.addEnvironment(env.VIRTUAL_ENV)
    // conda lists its environments here, and `conda run` may start any of them.
    for (const prefix of readText(join(home, '.conda/environments.txt')).split('\n')) this.addInstallation(prefix)
  }

  /** A folder on the PATH, and whatever its programs lead to. */
  addProgramFolder(folder: string): void {
    if (!isAbsolute(folder) || !this.isNew(folder)) return
    this.add(folder)
    const real = resolveReal(folder)
    this.addSurroundings(real)
    const mayHoldScripts = this.isHidden(real)
    for (const entry of listEntries(real))
      if (entry.isSymbolicLink() || mayHoldScripts) this.addProgram(join(real, entry.name))
  }

  /** A program, each link on the way to it, its installation and its interpreter. */
  addProgram(program: string): void {
    if (!this.isNew(program)) return
    const chain = followLinks(program)
    // A link may have been planted to lead to a key.
    if (!chain.some(this.isHidden) || !isProgram(program)) return
    for (const path of chain) {
      this.add(basename(dirname(path)) === 'bin' ? dirname(path) : path)
      this.addSurroundings(dirname(path))
    }
    for (const next of listStartedBy(chain.at(-1) ?? program)) this.addProgram(next)
  }

  /** The Python that a virtual environment was made by. */
  addEnvironment(prefix: string): void {
    if (!existsSync(join(prefix, 'pyvenv.cfg')) || !this.isNew(join(prefix, 'pyvenv.cfg'))) return
    this.addProgram(join(prefix, 'bin/python'))
    const base = /^home\s*=\s*(\/.*?)\s*$/m.exec(readText(join(prefix, 'pyvenv.cfg')))?.[1]
    if (base) for (const name of ['python3', 'python']) this.addProgram(join(base, name))
  }

  /** What programs in this folder load from around it. */
  private addSurroundings(folder: string): void {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0]
    if (packages) return this.add(packages)
    if (basename(folder) !== 'bin' && basename(folder) !== 'condabin') return
    this.add(...PREFIX_PARTS.map((part) => join(folder, '..', part)))
    this.addInstallation(dirname(folder))
  }

  private addInstallation(prefix: string): void {
    if (!isAbsolute(prefix) || !this.isNew(`${prefix}/`)) return
    if (INSTALLATION_MARKS.some((mark) => existsSync(join(prefix, mark)))) this.add(prefix)
    this.addEnvironment(prefix)
  }

  private add(...paths: readonly string[]): void {
    for (const path of paths) if (isAbsolute(path)) this.paths.add(path)
  }

  private isNew(path: string): boolean {
    return !this.visited.has(path) && !!this.visited.add(path)
  }
}

/** Each path as a link names it, and as it really is. The file itself comes last. */
function followLinks(start: string): string[] {
  const chain: string[] = []
  for (let path: string | undefined = start; path && chain.length < MOST_LINKS;) {
    const real: string = join(resolveReal(dirname(path)), basename(path))
    chain.push(...new Set([path, real]))
    const target = quietly(() => readlinkSync(real))
    path = target && resolve(dirname(real), target)
  }
  return chain
}

const isProgram = (path: string): boolean =>
  quietly(() => (accessSync(path, constants.X_OK), statSync(path).isFile())) ?? false

/** The programs that a script names by their paths: its interpreter, and what a wrapper hands over to. */
function listStartedBy(file: string): string[] {
  const start = Buffer.alloc(4096)
  quietly(() => {
    const descriptor = openSync(file, 'r')
    readSync(descriptor, start)
    closeSync(descriptor)
  })
  if (start.toString('latin1', 0, 2) !== '#!') return []
  const named = start.toString().matchAll(/(?:^#!\s*|\bexec'? ["']?|^# cmd-shim-target=)(\/[^\s"'\0]+)/gm)
  return [...named].flatMap(([, path]) => (path && !isWithin('/usr/bin', path) ? path : []))
}
