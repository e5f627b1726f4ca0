// Where an agent that Conductor does not know keeps its settings and its login, going by the usual names.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Environment } from '../agent.ts'
import { homeFolder } from './settings.ts'

/** An agent's name may begin with one of these, and their folders are not its own. */
const OTHER_TOOLS =
  /^(?:ssh|gnupg|aws|azure|gcloud|docker|kube|gh|git|glab|npm|cargo|gradle|m2|config|cache|local|password|mozilla|google)$/
const LOGIN = /^\.?[\w-]*(?:auth|cred|token|login|secret)[\w-]*(?:\.\w+)?$/i
/** These may be named like a login, and are run. */
const CODE = /\.(?:[cm]?[jt]s|py|sh|md)$/

/** For `goose` or `goose-acp`, those of `~/.goose`, `~/.config/goose` and their like that exist. */
export function findStateFolders(program: string | undefined, env: Environment): string[] {
  const whole = basename(program ?? '').replace(/(?<=.)[@.].*/, '')
  const home = homeFolder(env)
  const parents = [
    env.XDG_CONFIG_HOME || join(home, '.config'),
    env.XDG_DATA_HOME || join(home, '.local/share'),
    env.XDG_STATE_HOME || join(home, '.local/state'),
  ]
  return [...new Set([whole, whole.split('-', 1)[0] ?? ''])]
    .filter((name) => /^\w/.test(name) && !OTHER_TOOLS.test(name))
    .flatMap((name) => [join(home, `.${name}`), ...parents.map((parent) => join(parent, name))])
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
}

export const findLogins = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => !entry.isDirectory() && LOGIN.test(entry.name) && !CODE.test(entry.name))
    .map(({ name }) => join(folder, name))
