// Results go to stdout, everything else to stderr.
import { appendFileSync } from 'node:fs'
import type { Language } from '@conductor/contract'
import { inert, type TerminalOptions } from '@conductor/report'
import type { Args } from '../flags.ts'

// A closed pipe or terminal must not end a run that is being paid for.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

let logFile: string | undefined

/** For a process with no terminal: what it says goes to this file from now on. */
export function sayInto(file: string): void {
  logFile = file
}

/** Writes text that is already safe for a terminal. Returns the exit code of success. */
export function print(text: string): 0 {
  process.stdout.write(text)
  return 0
}

/** Writes a line that may hold anyone's text. */
export const printLine = (text: string): 0 => print(`${inert(text)}\n`)

/** JSON leaves some controls as they are, and a terminal would obey them. */
export const printJson = (value: unknown): 0 =>
  print(`${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped)}\n`)

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

export function say(text: string): void {
  try {
    if (logFile) appendFileSync(logFile, `${inert(text)}\n`)
    else process.stderr.write(`${inert(text)}\n`)
  } catch {
    // There is nowhere left to say it.
  }
}

export const flushed = (): Promise<unknown> =>
  Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))))

export function lookOf(stream: NodeJS.WriteStream, args?: Args): TerminalOptions & { width: number } {
  const { FORCE_COLOR } = process.env
  const color = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && stream.hasColors()
  return { color, width: Math.min(stream.columns || 100, 120), lang: args?.text<Language>('lang') }
}

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY
