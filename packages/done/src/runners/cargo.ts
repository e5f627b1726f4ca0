// What `cargo test` prints. A binary's results count only if they add up to its own summary.
import { posix } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { z } from 'zod'
import { findCause } from './messages.ts'
import { type RawResult, type ReadSource, type Report, type ShimRecord, unfinished } from './types.ts'

const BINARY = /^ +Running (?:unittests )?(.+?) \(.*\/([^/]+)-[\da-f]+\)$/
const TEST = /\btest ((?:[^\s:]+::)*[^\s:]+|\S+ - .{0,500}?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ignored(?:, (.*))?)?/g
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm
const DOCTEST = /^(\S+) - (.*?) ?\(line (\d+)\)$/

const metadataSchema = z.object({
  workspace_root: z.string(),
  packages: z.array(z.object({ targets: z.array(z.object({ name: z.string(), src_path: z.string() })) })),
})
type Metadata = z.infer<typeof metadataSchema>
type Named = RawResult & { readonly name: string }

export function readCargo({ output, index, exitCode }: ShimRecord, readSource: ReadSource): Report {
  const text = stripVTControlCharacters(output.replaceAll('\u001B(B', ''))
  const binaries = text.split(/^(?= +(?:Running|Doc-tests) )/m).filter((part) => /^running \d+ tests?$/m.test(part))
  if (binaries.length === 0 && exitCode !== 0 && !/^error: test failed/m.test(text)) {
    const detail = findCause(text)
    const tests = [{ name: 'cargo test', status: 'not-loaded', message: detail } as const]
    return { runner: 'cargo', tests, problem: { kind: 'did-not-build', detail } }
  }
  const metadata = index ? metadataSchema.parse(JSON.parse(index)) : { workspace_root: '', packages: [] }
  const tests: RawResult[][] = []
  for (const binary of binaries) {
    const results = readBinary(binary)
    if (!results) return unfinished('cargo')
    const roots = findRoots(binary, metadata)
    tests.push(results.map((test) => placeDoctest(test, metadata) ?? placeTest(test, roots, readSource)))
  }
  return { runner: 'cargo', tests: tests.flat() }
}

/** What tests print may stand between a name and its result, so the list of failures tells which ones failed. */
function readBinary(text: string): Named[] | undefined {
  const lists = [...text.matchAll(/^failures:\n((?: {4}.+\n)+)\ntest result/gm)]
  const listed = lists.flatMap(([, names = '']) => names.trimEnd().split('\n'))
  const failed = new Set(listed.map((name) => name.trim()))
  const sections = text.split(/^---- (.+) stdout ----$/m)
  const printed = new Map(sections.flatMap((part, at) => (at % 2 === 1 ? [[part, sections[at + 1] ?? '']] : [])))
  const results = [...text.matchAll(TEST)].map(([, name = '', ignored, reason]): Named => {
    if (failed.has(name)) return { name, status: 'failed', message: describePanic(printed.get(name) ?? '') }
    return ignored ? { name, status: 'skipped', message: reason } : { name, status: 'passed' }
  })

  const summaries = [...text.matchAll(SUMMARY)]
  const addsUp = (['passed', 'failed', 'skipped'] as const).every(
    (status, column) =>
      results.filter((test) => test.status === status).length ===
      summaries.reduce((sum, summary) => sum + Number(summary[column + 1]), 0),
  )
  if (!addsUp || summaries.length !== text.match(/^running \d+ tests?$/gm)?.length) return undefined
  return results.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}

/** `assert_eq!` does not say which side was expected. */
const describePanic = (printed: string): string =>
  (printed.split(/^thread .* panicked at .*:\n/m)[1] ?? printed).split(/^(?:note: run with|failures:$)/m)[0] ?? ''

/** The source files from which a binary may have been built. Packages can have targets of the same name. */
function findRoots(binary: string, { packages }: Metadata): string[] {
  const [, path, name] = BINARY.exec(binary.split('\n', 1)[0] ?? '') ?? []
  return packages
    .flatMap(({ targets }) => targets)
    .filter((target) => target.name.replaceAll('-', '_') === name && target.src_path.endsWith(`/${path}`))
    .map((target) => target.src_path)
}

function placeDoctest(test: Named, { workspace_root: root }: Metadata): RawResult | undefined {
  const [, file, item = '', line] = DOCTEST.exec(test.name) ?? []
  if (file === undefined) return undefined
  const name = [...item.split('::').filter(Boolean), '(doctest)'].join(' > ')
  return { ...test, name, file: posix.join(root, file), line: Number(line) }
}

/** Its file is that of the innermost of its modules that has one. */
function placeTest(test: Named, roots: readonly string[], readSource: ReadSource): RawResult {
  const parts = test.name.split('::')
  const places = roots.map((root) => {
    const stems = parts.slice(1).map((_, at) => posix.join(root, '..', ...parts.slice(0, -at - 1)))
    const files = stems.flatMap((stem) => [`${stem}.rs`, `${stem}/mod.rs`])
    const file = files.find((path) => readSource(path) !== undefined) ?? root
    const source = readSource(file) ?? ''
    const at = source.indexOf(`fn ${parts.at(-1)}(`)
    return { file, line: at < 0 ? undefined : source.slice(0, at).split('\n').length }
  })
  return { ...test, name: parts.join(' > '), ...(places.find(({ line }) => line) ?? places[0]) }
}
