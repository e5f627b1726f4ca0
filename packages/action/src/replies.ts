// Collects the dismissals that people with write access have made by replying.
import { rmSync } from 'node:fs'
import { annotate, conductor, input, readPullRequest, tempPath, variable } from './runner.ts'

const file = tempPath('replies.json')
rmSync(file, { force: true })
const args = ['dismiss', '--pr', String(readPullRequest().number), '--author', input('AUTHOR'), '--file', file]
const { code, stdout } = conductor(variable('RUNNER_TEMP'), args)
process.stdout.write(stdout)
if (code !== 0) annotate('warning', 'The replies could not be read, so what they dismiss counts in this run.')
