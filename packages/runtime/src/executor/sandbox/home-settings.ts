// The user's settings that builds need: the choice of versions and mirrors, and git's identity. Never a credential.
import { join } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import { defined } from '../../core/environment.ts'
import { readText } from './quiet-files.ts'

type Environment = Readonly<Record<string, string | undefined>>

/** A tool looks for these in each folder from the project up. */
export const INHERITED_FILES = `.tool-versions .python-version .node-version .nvmrc .ruby-version .java-version
  mise.toml .mise.toml rust-toolchain rust-toolchain.toml .cargo/config.toml .editorconfig go.work`.split(/\s+/)
const IN_HOME =
  '.npmrc .yarnrc .yarnrc.yml .condarc .asdfrc .m2/settings.xml .m2/toolchains.xml .gradle/gradle.properties'
const IN_CONFIG_HOME = 'go/env pip/pip.conf uv/uv.toml pypoetry/config.toml mise/config.toml'

/** The words for one, a URL with a user in it, or a long run of letters and digits. */
const CREDENTIAL = /token|pass(?:w|phrase)|secret|auth|credential|key|\[env|:\/\/[^/\s]*@|(?=[a-z]*\d)[a-z\d]{20}/i

export const mayHoldCredential = (file: string): boolean => CREDENTIAL.test(readText(file))

export const listSettingsFiles = (home: string, env: Environment): string[] => [
  ...[...IN_HOME.split(' '), ...INHERITED_FILES].map((name) => join(home, name)),
  ...IN_CONFIG_HOME.split(' ').map((name) => join(env.XDG_CONFIG_HOME || join(home, '.config'), name)),
]

/** A git config with only what a test needs to make a commit, as git resolves it in `folder`. */
export function writeGitIdentity(folder: string, home: string, env: Environment): string {
  const wanted = String.raw`^(user\.(name|email)|init\.defaultbranch)$`
  const { XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = env
  const options = { env: defined({ HOME: home, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL }) }
  const found = askGit(folder, ['config', '--null', '--get-regexp', wanted], options) ?? ''
  return [...found.matchAll(/(\w+)\.(\w+)\n([^\0]*)\0/g)]
    .map(([, section, name, value]) => `[${section}]\n\t${name} = ${JSON.stringify(value)}\n`)
    .join('')
}
