// Reads the fenced samples of the manual, and compares what they show with what was printed.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../../../scripts/toolchain.mjs'

export const FENCE = /^( *)(`{3,})(\w*).*\n([^]*?)^\1\2$/gm

export interface Sample {
  language: string
  code: string
  linesBefore: number
  /** From a comment on its first line, or on the one after `#!`. */
  file: string | undefined
}

export const readPages = (...globs: string[]) =>
  globSync(globs, { cwd: root })
    .toSorted()
    .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }))

export const listSamples = (text: string): Sample[] =>
  [...text.matchAll(FENCE)].map(({ 3: language, 4: code, index }) => ({
    language,
    code,
    linesBefore: text.slice(0, index).split('\n').length,
    file: /^(?:#!.*\n)?\s*(?:\/\/|#) ([\w./-]+\.\w+)$/m.exec(code.split('\n', 2).join('\n'))?.[1],
  }))

/** In a `console` sample the commands start with `$`, and the other lines are output. An `sh` sample has only commands. */
export function listCommands({ language, code }: Sample): { command: string; shown: string }[] {
  const joined = code.replaceAll('\\\n', ' ')
  if (language === 'sh')
    return joined.split('\n').flatMap((line) => (/^\s*(?:#|$)/.test(line) ? [] : { command: line, shown: '' }))
  return [...joined.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, shown]) => ({ command, shown }))
}

/** Without what differs from one run to the next: durations, and the padding of columns. */
const normaliseLines = (text: string): string[] =>
  text
    .replace(/\b(?:\d+m )?\d+(?:\.\d+)? ?m?s\b/g, 'TIME')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)

/** The lines that are shown and were not printed in that order. In a shown line, `…` stands for any text. */
export function listMissingLines(shown: string, printed: string): string[] {
  const remaining = normaliseLines(printed)
  return normaliseLines(shown).filter((line) => {
    const pattern = new RegExp(`^${line.split('…').map(RegExp.escape).join('.*')}$`)
    const index = remaining.findIndex((one) => pattern.test(one))
    remaining.splice(0, index + 1)
    return index === -1
  })
}
