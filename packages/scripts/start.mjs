// `npm start [-- FILES FLAGS]`: reviews the sample plan, or your files, with the review-panel playbook.
import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { join } from 'node:path'
import { planStart } from './start-plan.mjs'
import { root, useToolchain } from './toolchain.mjs'
import { build } from './workspace.mjs'

const { cwd, args, defaulted } = planStart(process.argv.slice(2), {
  root,
  calledFrom: process.env.INIT_CWD ?? process.cwd(),
})

useToolchain()
build(['@conductor/cli'])
if (cwd !== root) console.error(`The workspace is ${cwd}, and the run is recorded in its .conductor folder.`)
if (defaulted) console.error('Using the offline agent. For a model, add: --agent dsh (or codex, or claude)')

const cli = spawn('node', [join(root, 'packages/cli/bin/conductor.js'), ...args], { cwd, stdio: 'inherit' })
// A terminal sends Ctrl-C to the CLI itself, and a second one would cut its clean-up short.
process.on('SIGINT', () => process.stdin.isTTY || cli.kill('SIGINT'))
process.on('SIGTERM', () => cli.kill('SIGTERM'))
cli.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
