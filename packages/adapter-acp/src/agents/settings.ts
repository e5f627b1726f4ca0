// Reading the settings that agents keep in JSON and `.env` files.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual, parseEnv } from 'node:util'
import { projectFolders } from '@conductor/adapter/internal'
import { msg, type Text, WordedError } from '@conductor/contract/internal/text'
import stripJsonComments from 'strip-json-comments'
import { z } from 'zod'
import type { Environment, Request } from '../agent.ts'

export type Section = Readonly<Record<string, unknown>>

const Mapping = z.record(z.string(), z.unknown())
const SECRET_NAME = /key|token|secret|authorization/i

export const section = (value: unknown): Section => Mapping.safeParse(value).data ?? {}
export const text = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined)
export const homeFolder = (env: Environment): string => env.HOME ?? homedir()

export const pickVariables = (env: Environment, isWanted: (name: string) => boolean): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name, value]) => value && isWanted(name)))

export function parseSettings(json: string, source: string): Section {
  try {
    return Mapping.parse(JSON.parse(stripJsonComments(json, { trailingCommas: true }).trim() || '{}'))
  } catch {
    // The parser's own message quotes the text, which may hold a key.
    throw new WordedError(msg`${source} is not a JSON object. Correct it.`)
  }
}

export const readSettings = (file: string): Section =>
  existsSync(file) ? parseSettings(readFileSync(file, 'utf8'), file) : {}

export const readDotenv = (file: string): Environment =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? parseEnv(readFileSync(file, 'utf8')) : {}

/** An earlier attempt could have left a link of this name. */
export function saveSettings(file: string, settings: object): void {
  mkdirSync(dirname(file), { recursive: true })
  rmSync(file, { force: true })
  writeFileSync(file, JSON.stringify(settings), { mode: 0o600, flag: 'wx' })
}

/** Every object in a JSON value, at any depth. */
export function sectionsIn(value: unknown): Section[] {
  if (typeof value !== 'object' || value === null) return []
  return [section(value), ...Object.values(value).flatMap(sectionsIn)]
}

export function secretsIn(value: unknown): string[] {
  const fields = sectionsIn(value).flatMap((each) => Object.entries(each))
  const secret = fields.filter(
    ([name]) => name !== 'envKey' && (SECRET_NAME.test(name) || /^(?:access|refresh)$/.test(name)),
  )
  return secret.flatMap(([, each]) => text(each)?.replace(/^Bearer /i, '') ?? []).filter((each) => each.length >= 8)
}

interface ProjectFiles {
  readonly settingsFiles: readonly string[]
  /** The parts of a settings file that choose a provider or a credential, by name. */
  readonly choices: (settings: Section) => Section
  /** The user's own settings, and where they are kept. */
  readonly own: Section
  readonly ownFile: Text
  readonly dotenvFiles?: readonly string[]
  readonly choosesProvider?: (variable: string) => boolean
}

/** A lane does not load a project's files. Throws where the agent, run by hand, would get another provider from them. */
export function refuseProjectProvider({ workspace, env }: Request, project: ProjectFiles): void {
  const own = project.choices(project.own)
  const refusal = (file: string, names: readonly string[], cure: Text): Error =>
    new WordedError(
      msg`${file} chooses the agent's provider or credential (${names.join(', ')}), and a lane does not load it. Nothing is sent. If you trust it, ${cure}.`,
    )

  for (const folder of projectFolders(workspace).filter((each) => each !== homeFolder(env))) {
    for (const file of project.settingsFiles.map((name) => join(folder, name))) {
      const names = Object.entries(project.choices(readSettings(file)))
        .filter(([name, value]) => value !== undefined && !isDeepStrictEqual(value, own[name]))
        .map(([name]) => name)
      if (names.length > 0) throw refusal(file, names, msg`put the same values in ${project.ownFile}`)
    }
    for (const file of project.dotenvFiles?.map((name) => join(folder, name)) ?? []) {
      const names = Object.keys(
        pickVariables(readDotenv(file), (name) => !env[name] && !!project.choosesProvider?.(name)),
      )
      if (names.length > 0) throw refusal(file, names, msg`export those variables`)
    }
  }
}
