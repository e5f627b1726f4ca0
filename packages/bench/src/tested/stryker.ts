// Runs `done --hunks` beside StrykerJS on the same lines, and compares the functions in which each has something to report.
// Usage: stryker.ts CLONE TEST STRYKER OPTIONS COMMIT...
// STRYKER is the path of its command, and OPTIONS is JSON for its config, such as its `testRunner`.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSource } from '@conductor/done'
import { git, listAddedLines, runDone, scratch, time } from './clone.ts'

const [cwd = '', test = '', stryker = '', options = '{}', ...commits] = process.argv.slice(2)

interface Report {
  readonly files: Record<
    string,
    { mutants: { status: string; mutatorName: string; location: { start: { line: number } } }[] }
  >
}

/** The innermost function with a name. */
async function nameFunction(path: string, line: number): Promise<string> {
  const file = await parseSource(path, readFileSync(join(cwd, path), 'utf8'))
  const names = file
    .findNodes('function_declaration', 'function_expression', 'method_definition', 'arrow_function')
    .filter(({ start, end }) => file.lineAt(start) <= line && line <= file.lineAt(end))
    .flatMap(
      ({ children, parent }) => [...children, ...(parent?.children ?? [])].find(({ field }) => field === 'name') ?? [],
    )
  return `${path}#${file.read(names.at(-1))}`
}

for (const commit of commits) {
  git(cwd, 'checkout', '--quiet', '--force', '--detach', commit)
  const ours = runDone(cwd, test, '--base', `${commit}^`, '--hunks', '--fresh')
  const sources = new Set(ours.output.diff?.map(({ path }) => path))
  const mutate = [...listAddedLines(cwd, commit)].flatMap(([path, ranges]) =>
    sources.has(path) ? ranges.map(([start, end]) => `${path}:${start}-${end}`) : [],
  )
  if (mutate.length === 0) {
    console.log(JSON.stringify({ commit, status: ours.status }))
    continue
  }
  const [config, fileName] = [join(scratch, 'stryker.json'), join(scratch, `${commit}.json`)]
  const settings = { mutate, reporters: ['json'], jsonReporter: { fileName }, ignorePatterns: ['.conductor'] }
  writeFileSync(config, JSON.stringify({ ...settings, ...(JSON.parse(options) as object) }))
  const theirs = time(cwd, stryker, 'run', config)
  const mutants = Object.entries((JSON.parse(readFileSync(fileName, 'utf8')) as Report).files).flatMap(([path, file]) =>
    file.mutants.map(({ status, mutatorName, location }) => ({ path, status, mutatorName, line: location.start.line })),
  )
  const survivors = mutants.filter(({ status }) => status === 'Survived' || status === 'NoCoverage')
  const findings = ours.state.findings.filter(({ claim }) => /^No test runs|still pass/.test(claim))
  const wanted = new Set(await Promise.all(survivors.map(({ path, line }) => nameFunction(path, line))))
  const named = new Set(
    await Promise.all(findings.flatMap(({ evidence: [at] }) => (at ? nameFunction(at.path, at.lineStart) : []))),
  )
  const row = {
    commit,
    ms: ours.ms,
    strykerMs: theirs.ms,
    mutants: ours.output.mutants,
    strykerMutants: mutants.length,
    both: [...wanted.intersection(named)],
    onlyStryker: [...wanted.difference(named)],
    onlyOurs: [...named.difference(wanted)],
    survivors: survivors.map(({ line, mutatorName }) => `${line} ${mutatorName}`),
    findings: findings.map(({ claim, evidence }) => `${evidence[0]?.lineStart} ${claim}`),
  }
  console.log(JSON.stringify(row))
}
