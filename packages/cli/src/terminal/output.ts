// Results go to stdout, everything else to stderr.
import { appendFileSync } from 'node:fs'
import type { Language } from '@conductor/contract'
import type { Text } from '@conductor/contract/internal/text'
import { escapeCiCommands, inert, type ResultOptions } from '@conductor/report/internal'
import type { Args } from '../flags.ts'
import { t } from '../language.ts'
import { writeStdout } from './stdout.ts'

// A closed pipe or terminal must not end a run that is being paid for.
process.stderr.on('error', () => {})

let logFile: string | undefined
/** The end of the line that `print` has left open. A log comes in chunks, which may split a CI command. */
let openLine = ''

/** For a process with no terminal: what it says goes to this file from now on. */
export function sayInto(file: string): void {
  logFile = file
}

/** Writes text that is already safe for a terminal. Returns the exit code of success. */
export function print(text: string): 0 {
  const shown = escapeCiCommands(text, { before: openLine })
  const written = openLine + shown
  openLine = written.slice(written.lastIndexOf('\n') + 1).slice(-32)
  return printDocument(shown)
}

/** Writes JSON, HTML or XML that is escaped in its own syntax already. */
export function printDocument(text: string): 0 {
  writeStdout(text)
  return 0
}

/** Writes a message of ours, which may hold anyone's text. */
export const printLine = (text: Text): 0 => print(`${inert(t(text))}\n`)

/** JSON leaves some controls as they are, and a terminal would obey them. */
export function printJson(value: unknown): 0 {
  const json = JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped)
  return printDocument(`${escapeCiCommands(json, { escape: escaped })}\n`)
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

export function say(message: Text): void {
  const text = t(message)
  try {
    if (logFile) appendFileSync(logFile, `${inert(text)}\n`)
    else process.stderr.write(`${escapeCiCommands(inert(text))}\n`)
  } catch {
    // There is nowhere left to say it.
  }
}

export const flushed = (): Promise<unknown> =>
  Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))))

export function lookOf(stream: NodeJS.WriteStream, args?: Args): ResultOptions & { width: number } {
  const { FORCE_COLOR } = process.env
  const color = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && stream.hasColors()
  return {
    color,
    width: Math.min(stream.columns || 100, 120),
    lang: args?.text<Language>('lang'),
    verbose: args?.on('verbose'),
  }
}

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY
