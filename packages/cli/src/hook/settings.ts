// A harness's settings file, with or without our entries.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf, msg } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { UsageError } from '../exit.ts'
import { type Action, isOurCommand } from './command.ts'
import { type Harness, HARNESSES } from './harnesses.ts'

/** A command, or a group of them. */
interface Entry {
  readonly hooks?: readonly Entry[]
  readonly command?: unknown
  readonly bash?: unknown
}

export interface Settings {
  /** Gemini CLI keeps switches here too, beside the events. */
  readonly hooks?: Readonly<Record<string, unknown>>
  readonly [key: string]: unknown
}

const entries = z.array(z.union([z.string(), z.looseObject({ hooks: z.array(z.looseObject({})).optional() })]))
const shape = z.looseObject({ hooks: z.record(z.string(), z.union([entries, z.boolean()])).optional() })

const isOurs = ({ command, bash }: Entry): boolean => isOurCommand(String(command ?? bash))
const holdsOurs = (entry: Entry): boolean => isOurs(entry) || (entry.hooks?.some(isOurs) ?? false)
const listEntries = (value: unknown): readonly Entry[] => (Array.isArray(value) ? (value as Entry[]) : [])

/** An entry of ours keeps its place, and a new one comes last, since Codex ties the trust in a hook to its position. */
export function addHooks(settings: Settings, harness: Harness, writeCommand: (action: Action) => string): Settings {
  const { events, makeEntry, header } = HARNESSES[harness]
  if (!events || !makeEntry) return { stop: 'conductor done' }
  const hooks = { ...removeHooks(settings, harness).hooks }
  for (const action of ['start', 'stop'] as const) {
    const others = listEntries(hooks[events[action]])
    const at = listEntries(settings.hooks?.[events[action]]).findIndex(holdsOurs)
    hooks[events[action]] = others.toSpliced(at < 0 ? others.length : at, 0, makeEntry(writeCommand(action)))
  }
  return { ...header, ...settings, hooks }
}

/** What only held our entries goes with them. */
export function removeHooks(settings: Settings, harness: Harness): Settings {
  if (!HARNESSES[harness].events) return {}
  const { hooks = {}, ...others } = settings
  if (!Object.values(hooks).flatMap(listEntries).some(holdsOurs)) return settings
  const events = Object.entries(hooks).flatMap(([event, value]): [string, unknown][] => {
    if (!listEntries(value).some(holdsOurs)) return [[event, value]]
    const kept = listEntries(value).flatMap((entry) => {
      if (!holdsOurs(entry)) return entry
      const rest = entry.hooks?.filter((one) => !isOurs(one)) ?? []
      return rest.length > 0 ? { ...entry, hooks: rest } : []
    })
    return kept.length > 0 ? [[event, kept]] : []
  })
  if (events.length > 0) return { ...settings, hooks: Object.fromEntries(events) }
  return JSON.stringify(others) === JSON.stringify(HARNESSES[harness].header) ? {} : others
}

export function readSettings(file: string): { settings: Settings; indent: string } {
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : ''
  let settings: unknown
  try {
    settings = JSON.parse(text || '{}')
  } catch (error) {
    throw new UsageError(msg`${file} is not valid JSON (${messageOf(error)}). Correct it first; nothing was changed.`)
  }
  const { error } = shape.safeParse(settings)
  if (error)
    throw new UsageError(
      msg`${file} does not have the usual form. Correct it first; nothing was changed.\n${z.prettifyError(error)}`,
    )
  return { settings: settings as Settings, indent: /^[ \t]+/m.exec(text)?.[0] ?? '  ' }
}

export function writeSettings(file: string, settings: Settings, indent: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${JSON.stringify(settings, null, indent)}\n`)
}
