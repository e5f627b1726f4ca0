// Compares the changed lines that `done` marks with what the language's own tool says of them.
// Usage: coverage.ts CLONE TEST TOOL COMMIT...
// TOOL is a shell command that writes to the folder $OUT: Istanbul's coverage-final.json, coverage.py's coverage.json, or Go's cover.out.
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, runDone, scratch, time } from './clone.ts'

const [cwd = '', test = '', tool = '', ...commits] = process.argv.slice(2)

/** Whether the statements that begin on a line all ran. `undefined`: none begins there. */
type Verdict = (path: string, line: number, text: string) => boolean | undefined

function readVerdicts(folder: string): Verdict {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8')
  if (existsSync(join(folder, 'coverage-final.json'))) {
    type File = { statementMap: Record<string, { start: { line: number } }>; s: Record<string, number> }
    const files = JSON.parse(read('coverage-final.json')) as Record<string, File>
    return (path, line) => {
      const { statementMap = {}, s = {} } = files[join(cwd, path)] ?? {}
      const own = Object.keys(statementMap).filter((id) => statementMap[id]?.start.line === line)
      return own.length > 0 ? own.every((id) => s[id]) : undefined
    }
  }
  if (existsSync(join(folder, 'coverage.json'))) {
    type File = Record<'executed_lines' | 'missing_lines', number[]>
    const { files } = JSON.parse(read('coverage.json')) as { files: Record<string, File> }
    return (path, line) =>
      files[path]?.missing_lines.includes(line) ? false : files[path]?.executed_lines.includes(line) || undefined
  }
  const blocks = [...read('cover.out').matchAll(/^(.*):(\d+)\.(\d+),(\d+)\.(\d+) [1-9]\d* (\d+)$/gm)]
  // Go knows blocks and no statements, so this takes each line in a block that begins with a word.
  return (path, line, text) => {
    const at = line * 1000 + text.search(/\S/) + 1
    const own = blocks.filter(
      ([, file, a, b, c, d]) =>
        file?.endsWith(`/${path}`) && Number(a) * 1000 + Number(b) <= at && at < Number(c) * 1000 + Number(d),
    )
    return own.length > 0 && /^\s*\w/.test(text) ? own.some((block) => block[6] !== '0') : undefined
  }
}

for (const commit of commits) {
  git(cwd, 'checkout', '--quiet', '--force', '--detach', commit)
  const { output, status } = runDone(cwd, test, '--base', `${commit}^`)
  if (!output.coverage?.changed) {
    console.log(JSON.stringify({ commit, status, coverage: output.coverage }))
    continue
  }
  const folder = mkdtempSync(join(scratch, 'out-'))
  if (time(cwd, 'env', `OUT=${folder}`, 'sh', '-c', tool).status !== 0) {
    console.log(JSON.stringify({ commit, toolFailed: true }))
    continue
  }
  const verdict = readVerdicts(folder)
  const lines = (output.diff ?? []).flatMap(({ path, lines: own }) =>
    own
      .filter(([, mark]) => mark !== 'removed' && mark !== 'context')
      .map(([line, mark, text]) => ({ path, line, mark, text, ran: verdict(path, line, text) })),
  )
  // A line that only the tool counts, such as an import, is a difference only where the tool says that it never ran.
  const compared = lines.filter(({ mark, ran }) => (mark === 'added' ? ran === false : ran !== undefined))
  const differing = compared.filter(({ mark, ran }) => (mark === 'never-run') === ran || mark === 'added')
  const missed = compared.filter(({ ran }) => !ran).length
  const onlyOurs = lines.filter(({ mark, ran }) => mark === 'never-run' && ran === undefined)
  console.log(JSON.stringify({ commit, ...output.coverage, compared: compared.length, missed, differing, onlyOurs }))
}
