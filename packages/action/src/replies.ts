// Collects the dismissals that people with write access have made by replying, and the findings that are open.
import { rmSync } from 'node:fs'
import { annotate, conductor, input, readPullRequest, tempPath, variable } from './runner.ts'

const file = tempPath('replies.json')
const open = tempPath('open-findings.json')
for (const path of [file, open]) rmSync(path, { force: true })
const args = ['dismiss', '--pr', String(readPullRequest().number), '--author', input('AUTHOR'), '--file', file]
const { code, stdout } = conductor(variable('RUNNER_TEMP'), [...args, '--open-findings', open])
process.stdout.write(stdout)
if (code !== 0) annotate('warning', 'The replies could not be read, so what they dismiss counts in this run.')
