// What a confined process may read: nothing of the home folder but toolchains and what it was granted.
import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { isWithin } from '../../core/files.ts'
import type { StrictView } from './sandbox.ts'

/** Where version managers and installers keep programs, libraries and downloaded packages, from the home folder. */
const TOOLCHAINS =
  `.nvm .volta .fnm .nodenv .bun/bin .deno/bin .pyenv .rbenv .rustup .cargo/bin .cargo/registry .cargo/git
  .asdf .sdkman/candidates go/bin go/pkg sdk .m2/repository .local/bin .local/lib .local/pipx .local/share/pipx .local/share/pnpm
  .local/share/fnm .local/share/mise .local/share/uv/python .local/share/uv/tools .cache/node .cache/ms-playwright`.split(
    /\s+/,
  )
const TOOLCHAIN_VARIABLES =
  'JAVA_HOME GOROOT GOMODCACHE RUSTUP_HOME PYENV_ROOT VIRTUAL_ENV CONDA_PREFIX NVM_DIR VOLTA_HOME PNPM_HOME'.split(' ')
const CERTIFICATE_VARIABLES = 'SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE'.split(
  ' ',
)
/** What a program in a `bin` folder finds beside that folder. */
const PREFIX_PARTS = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg']
const CARGO_CREDENTIALS = ['credentials', 'credentials.toml']

export interface Grants {
  readonly env: Readonly<Record<string, string>>
  readonly workspace: string | null
  /** The user's `allowRead`. A path starts at the root, at `~` or at the workspace. */
  readonly allowRead: readonly string[]
  /** The agent's own program and login. */
  readonly readable: readonly string[]
  readonly network: boolean
}

export function strictView({ env, workspace, allowRead, readable, network }: Grants): StrictView {
  const home = env.HOME ?? homedir()
  // A service's socket is a file, which a network namespace does not cut off.
  const sockets = network ? [] : ['/run', '/var/run']
  const hidden = existing([home, homedir(), ...sockets]).flatMap((path) => realpathSync(path))
  const secret = [...new Set(hidden)].filter((path) => path !== '/')
  const closed = workspace === null ? secret : [...secret, workspace]
  const opensAll = (path: string): boolean => closed.some((folder) => isWithin(realpathSync(path), folder))
  const isProjects = (path: string): boolean => workspace !== null && isWithin(workspace, path)

  const allowed = allowRead.map((path) => resolve(workspace ?? '/', path.replace(/^~(?=\/|$)/, home)))
  const needed = [...listToolchains(home, env).filter((path) => !isProjects(path)), ...readable]
  const shown = [...existing(needed).filter((path) => !opensAll(path)), ...existing(allowed)]
    .flatMap((path) => [realpathSync(path), path])
    .filter((path) => closed.some((folder) => isWithin(folder, path)))
  const cargo = env.CARGO_HOME ?? join(home, '.cargo')
  const blanked = existing(CARGO_CREDENTIALS.map((name) => join(cargo, name)))
  return {
    hidden: secret,
    shown: outermost(shown),
    blanked: blanked.filter((file) => !allowed.includes(file)),
    network,
  }
}

function listToolchains(home: string, env: Grants['env']): string[] {
  const programFolders = [...(env.PATH?.split(delimiter) ?? []), dirname(process.execPath)]
  return [
    ...TOOLCHAINS.map((path) => join(home, path)),
    ...[...TOOLCHAIN_VARIABLES, ...CERTIFICATE_VARIABLES].flatMap((name) => env[name] ?? []),
    ...programFolders,
    ...programFolders
      .filter((folder) => basename(folder) === 'bin')
      .flatMap((folder) => PREFIX_PARTS.map((part) => join(folder, '..', part))),
  ]
}

const existing = (paths: readonly string[]): string[] => paths.filter((path) => isAbsolute(path) && existsSync(path))

function outermost(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths.map((path) => resolve(path)))]
  return distinct.filter((path) => !distinct.some((other) => other !== path && isWithin(other, path)))
}
