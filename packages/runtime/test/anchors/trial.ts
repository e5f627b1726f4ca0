import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Case, generate, ROOT } from './generate.ts'
import { sourcesOf } from './sources.ts'

/** The prose and the source code of this repository. Tests are left out: they are full of odd text on purpose. */
export function repositoryFiles(): Record<string, string> {
  const root = join(import.meta.dirname, '../../../..')
  const paths = execFileSync('git', ['ls-files', '-z'], { cwd: root, encoding: 'utf8' })
    .split('\0')
    .filter(
      (path) => /\.(?:md|ts|mjs|json)$/.test(path) && !/\/test(?:-d)?\//.test(path) && existsSync(join(root, path)),
    )
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]))
}

const gbk = new Map<string, number[]>()
const decoder = new TextDecoder('gb18030')
for (let lead = 0xa1; lead <= 0xf7; lead++)
  for (let trail = 0xa1; trail <= 0xfe; trail++) gbk.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail])

/** Ways to save a text. One that cannot hold the text leaves it as UTF-8. */
export const SAVED_AS: Record<string, (text: string) => string | Uint8Array> = {
  'UTF-8': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  BOM: (text) => `\ufeff${text}`,
  'no final newline': (text) => text.replace(/(?<=.)\n$/, ''),
  NFD: (text) => text.normalize('NFD'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Latin-1': (text) => (/[^\0-\xff]/.test(text) ? text : Buffer.from(text, 'latin1')),
  GBK(text) {
    const fits = /\p{sc=Han}/u.test(text) && text.match(/\P{ASCII}/gu)!.every((char) => gbk.has(char))
    return fits ? Uint8Array.from(Array.from(text).flatMap((char) => gbk.get(char) ?? char.charCodeAt(0))) : text
  },
}

/** Judges `count` true and `count` forged anchors, spread over the ways of saving. Returns the misjudged ones too. */
export function trial(files: Record<string, string>, count: number, seed: number) {
  const savings = Object.entries(SAVED_AS).map(([name, save]) => {
    const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]))
    return { name, ...sourcesOf(saved, { base: saved }) }
  })
  const cases = generate(files, count, seed)
  const turns = new Map<string, number>()
  const wrong: (Case & { savedAs: string; result: unknown })[] = []
  for (const each of cases) {
    const turn = turns.get(each.kind) ?? 0
    turns.set(each.kind, turn + 1)
    const { name, check } = savings[turn % savings.length]!
    const result = check(each.anchor, { roots: [ROOT] })
    const expected = each.clean && { ...each.clean, match: each.kind === 'moved' ? 'moved' : 'exact' }
    const right = result.ok
      ? isDeepStrictEqual(result.anchor, expected) &&
        isDeepStrictEqual(check(result.anchor, { drift: 0 }), { ok: true, anchor: { ...expected, match: 'exact' } })
      : !expected
    if (!right) wrong.push({ ...each, savedAs: name, result })
  }
  return { cases, wrong }
}
