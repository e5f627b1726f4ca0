import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { parseDocument } from 'yaml'
import { z } from 'zod'
import type { Environment } from './options.ts'

export type Section = Record<string, unknown>

export interface KeyFile {
  readonly file: string
  readonly values: Environment
}

/** What the user has saved for one profile of dsh. It is only ever read: each attempt gets a home of its own. */
export interface UserHome {
  readonly profile: string
  /** Where a provider is added. */
  readonly settingsFile: string
  readonly settings: Section
  readonly credentials: KeyFile
  /** Sign-ins, by the plugin and provider that they belong to, such as `llm-pi-ai/openai`. */
  readonly records: Section
  readonly dotenv: KeyFile
}

const Mapping = z.record(z.string(), z.unknown())
const Rows = z.array(z.object({ id: z.string().optional(), config: z.unknown().optional() }))
const MODEL_ROWS = ['agent-default-model', 'llm-deepseek', 'llm-pi-ai']
const CODE = '<a !!js expression>'

/**
 * The profile that is named, or else each one that has saved anything about models, `headless` first. From 0.1.7 on,
 * dsh saves settings in the profile that is running, which for most people is `web`. Throws an error that names the
 * file when one cannot be used.
 */
export function readUserHomes(env: Environment, named: string | undefined): [UserHome, ...UserHome[]] {
  const home = env.HOME ?? homedir()
  const folder = resolve((env.DSH_HOME?.trim() || '~/.dsh').replace(/^~(?=\/|$)/, () => home))
  const root = join(folder, 'profiles')
  const all = existsSync(root) ? readdirSync(root).filter((name) => existsSync(patchFile(folder, name))) : []
  if (named !== undefined && !existsSync(join(root, named)))
    throw new WordedError(msg`dsh has no profile "${named}": ${join(root, named)} does not exist.`)
  if (named !== undefined) return [readProfile(folder, named)]

  const [first = 'headless', ...others] = all
    .filter((profile) => readRows([patchFile(folder, profile)]).size > 0)
    .toSorted((a, b) => Number(b === 'headless') - Number(a === 'headless'))
  return [readProfile(folder, first), ...others.map((profile) => readProfile(folder, profile))]
}

export const readDotenv = (folder: string): KeyFile => {
  const file = join(folder, '.env')
  return { file, values: parseEnv(readText(file)) }
}

const patchFile = (folder: string, profile: string): string => join(folder, 'profiles', profile, 'cordis.patch.yml')

function readProfile(folder: string, profile: string): UserHome {
  const rows = readRows([patchFile(folder, profile), join(folder, 'cordis.patch.yml')])
  const pathOf = (row: string, usual: string): string => text(rows.get(row)?.path) ?? join(folder, usual)

  const settingsFile = pathOf('settings', 'settings.yaml')
  const patched = Object.fromEntries([...rows].filter(([id]) => MODEL_ROWS.includes(id)))
  const credentialsFile = pathOf('credentials', '.credentials.yaml')
  const credentials = readYaml(credentialsFile, Mapping) ?? {}
  return {
    profile,
    settingsFile: existsSync(`${settingsFile}.imported`) ? patchFile(folder, profile) : settingsFile,
    settings: merge(patched, readYaml(settingsFile, Mapping) ?? {}),
    credentials: { file: credentialsFile, values: keysOf(credentials) },
    records: section(credentials.records),
    dotenv: readDotenv(folder),
  }
}

export const section = (value: unknown): Section => Mapping.safeParse(value).data ?? {}
export const text = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined)

/** Newer versions keep the keys under `refs`. */
function keysOf(document: Section): Environment {
  return Object.fromEntries(
    Object.entries({ ...document, ...section(document.refs) }).map(([name, key]) => [name, text(key)]),
  )
}

/** Patch files can add tools and lift the sandbox, so only the rows that say which model to reach are taken. */
function readRows(files: readonly string[]): Map<string, Section> {
  const rows = new Map<string, Section>()
  for (const file of files) {
    for (const { id = '', config } of readYaml(file, Rows) ?? []) {
      if (config === undefined || ![...MODEL_ROWS, 'settings', 'credentials'].includes(id)) continue
      // Leaving the row out could send the sources to a provider that the user did not choose.
      if (JSON.stringify(config).includes(CODE))
        throw new WordedError(msg`${file} sets "${id}" with !!js, which Conductor does not run. Write the value out.`)
      rows.set(id, section(config))
    }
  }
  return rows
}

function merge(base: Section, over: Section): Section {
  const merged = Object.entries(over).map(([key, value]): [string, unknown] => {
    const mapping = Mapping.safeParse(value).data
    return [key, mapping ? merge(section(base[key]), mapping) : (value ?? base[key] ?? null)]
  })
  return { ...base, ...Object.fromEntries(merged) }
}

function readYaml<T>(file: string, shape: z.ZodType<T>): T | null {
  const document = parseDocument(readText(file), { customTags: [{ tag: 'tag:yaml.org,2002:js', resolve: () => CODE }] })
  // The parser's own message quotes the line, which may hold a key.
  const [error] = document.errors
  if (error) throw new WordedError(msg`${file} is not valid YAML at line ${error.linePos?.[0].line ?? 1}. Correct it.`)
  const parsed = shape.nullable().safeParse(document.toJS())
  if (parsed.success) return parsed.data
  throw new WordedError(msg`${file} does not have the form that dsh expects. Run dsh to see what it refuses.`)
}

function readText(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    // `.env` is also a common name for a Python environment's folder.
    if (code === 'ENOENT' || code === 'EISDIR') return ''
    throw new WordedError(msg`${file} cannot be read (${code}). Check its permissions.`, { cause })
  }
}
