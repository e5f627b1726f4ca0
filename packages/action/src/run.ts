// Runs Conductor, and leaves its reports and its bundle. This step has no token, and hands none on.
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { writeCommandLine } from './command-line.ts'
import { annotate, conductor, input, projectFolder, readPullRequest, setOutput, tempPath, variable } from './runner.ts'

/** The workflow may have set one for the whole job. */
const TOKEN_NAME = /^(?:GITHUB_TOKEN|GH_TOKEN|ACTIONS_\w*TOKEN)$/
/** GitHub drops a step's summary that is larger than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000
/** The workspace starts with no runs. */
const RUN = '1'

const project = projectFolder()
const bundle = join(tempPath('cache'), 'run.tgz')
const reports = tempPath('reports')
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !TOKEN_NAME.test(name)))
const call = (...args: string[]): ReturnType<typeof conductor> => conductor(project, args, env)
const summarize = (markdown: string): void => appendFileSync(variable('GITHUB_STEP_SUMMARY'), markdown)

function findEarlierRun(): string | undefined {
  if (input('MODE') !== 'review' || !existsSync(bundle)) return undefined
  if (call('verify', bundle).code === 0) return bundle
  annotate('warning', 'The earlier run in the cache does not verify, so everything is reviewed afresh.')
  return undefined
}

function writeReport(name: string, format: string): string {
  const { code, stdout } = call('report', RUN, '--format', format)
  if (code !== 0) throw new Error(`The ${format} report could not be written.`)
  writeFileSync(join(reports, name), stdout)
  return stdout
}

/** Code scanning would open an alert for a suppressed result too. */
function withoutSuppressed(sarif: string): string {
  const log = JSON.parse(sarif) as { runs: { results: { suppressions?: unknown }[] }[] }
  for (const run of log.runs) run.results = run.results.filter(({ suppressions }) => !suppressions)
  return JSON.stringify(log)
}

function writeReports(): void {
  writeReport('run.json', 'json')
  writeReport('report.html', 'html')
  writeFileSync(join(reports, 'code-scanning.sarif'), withoutSuppressed(writeReport('conductor.sarif', 'sarif')))
  const markdown = writeReport('report.md', 'md')
  // Its title and conclusions.
  const opening = markdown
    .split(/^(?=## )/m)
    .slice(0, 2)
    .join('')
    .slice(0, MAX_SUMMARY_BYTES / 4)
  summarize(
    Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES
      ? markdown
      : `${opening}\nThe rest is too long for a job summary.\n`,
  )
}

// A pull request could bring runs of its own making.
rmSync(join(project, '.conductor'), { recursive: true, force: true })
rmSync(reports, { recursive: true, force: true })
for (const folder of [reports, dirname(bundle)]) mkdirSync(folder, { recursive: true })

const { code } = call(...writeCommandLine(readPullRequest(), findEarlierRun()))
const ran = existsSync(join(project, '.conductor/runs', RUN))
const isForReviewer = code === 3 && input('MODE') === 'done' && input('EXPECTATIONS') !== 'block'
setOutput('exit-code', code)
setOutput('job-exit-code', isForReviewer ? 0 : code)
setOutput('ran', ran)
setOutput('complete', code === 0 || code === 4 || isForReviewer)
setOutput('reports', reports)
if (ran) {
  writeReports()
  setOutput('exported', input('MODE') === 'review' && call('export', RUN, '--out', bundle).code === 0)
} else summarize('# Conductor could not start\n\nNothing was checked. The log of the step "Run Conductor" says why.\n')
if (isForReviewer) annotate('warning', 'The change alters what tests expect. A reviewer should see the job summary.')
else if (code !== 0)
  annotate(
    'error',
    code === 4
      ? 'The run is flagged: see its findings in the job summary.'
      : `The run did not pass, and ended with exit code ${code}.`,
  )
