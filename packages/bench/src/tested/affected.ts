// Seeds one-line faults in JavaScript, and sees whether `done --affected` finds each that the whole suite does.
// Usage: affected.ts CLONE TEST FOLDER COUNT [FIRST]
// For the time of a change that passes, each fault's line is also changed in a way that does no harm, every so often.
import { hash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSource } from '@conductor/done'
import { git, median, runDone, time } from './clone.ts'

const TIMED_EVERY = 3

const [cwd = '', test = '', folder = '', count = '100', first = '0'] = process.argv.slice(2)

const faults: { path: string; line: number; text: string; broken: string; harmless: string }[] = []
for (const path of git(cwd, 'ls-files', `${folder}/*.js`).trim().split('\n')) {
  const file = await parseSource(path, readFileSync(join(cwd, path), 'utf8'))
  for (const { type, children } of file.findNodes('if_statement', 'return_statement')) {
    const [value] = children
    if (!value || file.read(value).includes('\n')) continue
    const replace = (code: string): string => file.text.slice(0, value.start) + code + file.text.slice(value.end)
    const broken = replace(type === 'if_statement' ? `(!${file.read(value)})` : 'undefined')
    faults.push({
      path,
      line: file.lineAt(value.start),
      text: file.text,
      broken,
      harmless: replace(`(0, ${file.read(value)})`),
    })
  }
}
const shuffle = ({ path, line }: (typeof faults)[number]): string => hash('sha256', `${path}:${line}`)
const chosen = faults.toSorted((a, b) => shuffle(a).localeCompare(shuffle(b))).slice(Number(first), Number(count))

const shares: number[] = []
for (const [index, { path, line, text, broken, harmless }] of chosen.entries()) {
  const check = (code: string): ReturnType<typeof runDone> => {
    writeFileSync(join(cwd, path), code)
    return runDone(cwd, test, '--base', 'HEAD', '--affected')
  }
  try {
    const { status, output } = check(broken)
    if (!output.affected) throw new Error(`With the fault at ${path}:${line}, done gave no verdict.`)
    // Only a fault that passed can have been missed.
    const isMissed = status === 0 && time(cwd, 'sh', '-c', test).status !== 0
    const timed = index % TIMED_EVERY === 0 && { ms: check(harmless).ms, ownMs: time(cwd, 'sh', '-c', test).ms }
    if (timed) shares.push(timed.ms / timed.ownMs)
    console.log(JSON.stringify({ place: `${path}:${line}`, status, ...output.affected, isMissed, ...timed }))
  } finally {
    writeFileSync(join(cwd, path), text)
  }
}
console.log(JSON.stringify({ medianShareOfTime: median(shares) }))
