// The events of `go test -json`.
import { z } from 'zod'
import { findCause } from './messages.ts'
import { type RawResult, type Report, type ShimRecord, unfinished } from './types.ts'

const STATUSES = new Map<string, RawResult['status']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
])
const LONGEST_OUTPUT = 20_000
/** Before Go 1.24 this is a plain line among the events. */
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/

const text = z.string().default('')
const eventSchema = z.object({
  Action: text,
  Package: text,
  ImportPath: text,
  FailedBuild: text,
  Test: text,
  Output: text,
})

interface Progress {
  readonly name: string
  output: string
  status?: RawResult['status'] | undefined
}

interface Package extends Progress {
  readonly tests: Progress[]
  readonly latest: Map<string, Progress>
  /** What the compiler said, if it did not build. */
  buildError?: string
}

type Declarations = Map<string, { readonly file: string; readonly line: number }>

export function readGo({ output, index, exitCode }: ShimRecord): Report {
  const packages = readPackages(output)
  const isCutShort = ({ status, tests }: Package): boolean =>
    !status || (status === 'passed' && tests.some((test) => !test.status))
  if (packages.some(isCutShort)) return unfinished('go')
  const timeout = /"Output":"(panic: test timed out after [\w.]+)/.exec(output)?.[1]
  if (timeout && exitCode !== 0) return { runner: 'go', tests: [], problem: { kind: 'timed-out', detail: timeout } }

  const declared = readIndex(index)
  const findDeclarations = (name: string): Declarations | undefined =>
    name === 'command-line-arguments' ? declared.values().next().value : declared.get(name)
  const tests = packages.flatMap((one) => listResults(one, findDeclarations(one.name) ?? new Map()))
  // A package with no test files is `skipped`.
  const isUnbuilt = packages.every(({ buildError, status }) => buildError !== undefined || status === 'skipped')
  if (exitCode === 0 || !isUnbuilt) return { runner: 'go', tests }
  const detail = packages.find(({ buildError }) => buildError)?.buildError ?? ''
  const unnamed = [{ name: 'go test', status: 'not-loaded' } as const]
  return { runner: 'go', tests: tests.length > 0 ? tests : unnamed, problem: { kind: 'did-not-build', detail } }
}

function readPackages(output: string): Package[] {
  const packages = new Map<string, Package>()
  const builds = new Map<string, string>()
  const open = (name: string): Package => {
    const found = packages.get(name) ?? { name, output: '', tests: [], latest: new Map() }
    packages.set(name, found)
    return found
  }
  for (const line of output.split('\n')) {
    const event = line.startsWith('{"') ? eventSchema.parse(JSON.parse(line)) : undefined
    const unbuilt = event?.Test ? undefined : NOT_BUILT.exec(event?.Output ?? line)?.[1]
    if (unbuilt) Object.assign(open(unbuilt), { status: 'failed', buildError: '' })
    if (!event) continue
    const { Action: action, Test: name, Output: said } = event
    if (action === 'build-output' && !said.startsWith('#'))
      builds.set(event.ImportPath, (builds.get(event.ImportPath) ?? '') + said)
    if (!event.Package) continue
    const owner = open(event.Package)
    if (event.FailedBuild) owner.buildError = builds.get(event.FailedBuild) ?? ''
    if (action === 'run' && !name.startsWith('Benchmark')) {
      const test = { name, output: '' }
      owner.tests.push(test)
      owner.latest.set(name, test)
    }
    const subject = name ? owner.latest.get(name) : owner
    if (!subject) continue
    subject.status = STATUSES.get(action) ?? subject.status
    if (subject.output.length < LONGEST_OUTPUT && !/^\s*(===|---) [A-Z]+/.test(said)) subject.output += said
  }
  return [...packages.values()]
}

/** Each line has a package, a file, a line number and a function. Files that build tags leave out come last. */
function readIndex(index: string): Map<string, Declarations> {
  const packages = new Map<string, Declarations>()
  for (const row of index.split('\n').filter(Boolean)) {
    const [owner = '', file = '', line, name = ''] = row.split('\t')
    const declarations: Declarations = packages.get(owner) ?? new Map()
    if (!declarations.has(name)) declarations.set(name, { file, line: Number(line) })
    packages.set(owner, declarations)
  }
  return packages
}

function listResults({ name, status, tests, output, buildError }: Package, declared: Declarations): RawResult[] {
  if (status === 'failed' && tests.length === 0) {
    const message = buildError ?? findCause(output)
    const files = [...new Set(declared.values().map(({ file }) => file))]
    return (files.length > 0 ? files.map((file) => ({ file })) : [{ name }]).map((place) => ({
      ...place,
      status: 'not-loaded',
      message,
    }))
  }
  return tests.map((test) => ({
    ...declared.get(test.name.split('/', 1)[0] ?? ''),
    name: test.name.replaceAll('/', ' > '),
    // One with no result was running when the process died.
    status: test.status ?? 'failed',
    message: test.status === 'passed' ? undefined : test.output.replace(/^ +\S+\.go:\d+: /gm, ''),
  }))
}
