// The reports that the hooks left. The code under test could write there too, so nothing in them is taken on trust.
import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { readCargo } from './cargo.ts'
import { readGo } from './go.ts'
import { describeMismatch, type RawResult, type ReadSource, type Report, unfinished } from './types.ts'

const MOST_BYTES = 128 * 1024 * 1024
const MOST_REPORTS = 10_000

const mismatchSchema = z
  .object({ expected: z.string(), actual: z.string(), note: z.string().optional() })
  .transform(({ expected, actual, note }) => describeMismatch(expected, actual, note))
const resultSchema: z.ZodType<RawResult> = z.object({
  file: z.string().max(4096).nullish(),
  name: z.string().nullish(),
  status: z.enum(['passed', 'failed', 'skipped', 'not-loaded']),
  message: z.union([z.string(), mismatchSchema]).nullish(),
  line: z.number().int().nullish(),
})
const reportSchema = z.object({
  runner: z.enum(['node:test', 'vitest', 'jest', 'mocha', 'ava', 'tape', 'pytest', 'unittest']),
  tests: z.array(resultSchema).optional(),
})

/** In the order in which the runners started. It follows no link, and throws for anything that is not a report. */
export function readHookReports(hooks: string, readSource: ReadSource): Report[] {
  const folder = join(hooks, 'reports')
  if (![hooks, folder].every((path) => lstatSync(path).isDirectory()))
    throw new WordedError(msg`Their folder was replaced.`)
  const entries = readdirSync(folder, { withFileTypes: true })
  if (entries.length > MOST_REPORTS) throw new WordedError(msg`There are more than ${MOST_REPORTS} of them.`)

  let room = MOST_BYTES
  const read = (...parts: string[]): string => {
    const stats = lstatSync(join(folder, ...parts), { throwIfNoEntry: false })
    if (!stats) return ''
    if (!stats.isFile()) throw new WordedError(msg`One is not a plain file.`)
    if ((room -= stats.size) < 0) throw new WordedError(msg`They are past the limit of 128 MiB.`)
    return readFileSync(join(folder, ...parts), 'utf8')
  }
  const readShim = (name: string): Report => {
    const runner = name.startsWith('go.') ? 'go' : 'cargo'
    const exitCode = Number.parseInt(read(name, 'exit'))
    if (Number.isNaN(exitCode)) return unfinished(runner)
    const record = { exitCode, output: read(name, 'output'), index: read(name, 'index') }
    return runner === 'go' ? readGo(record) : readCargo(record, readSource)
  }
  const readHook = (name: string): Report => {
    const parsed = reportSchema.safeParse(JSON.parse(read(name)))
    if (!parsed.success) throw new WordedError(msg`One does not have the form of a report.`)
    const { runner, tests } = parsed.data
    return tests ? { runner, tests } : unfinished(runner)
  }
  return entries
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map((entry) => (entry.isDirectory() ? readShim(entry.name) : readHook(entry.name)))
}
