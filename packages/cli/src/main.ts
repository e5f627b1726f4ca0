import { Console } from 'node:console'
import { runCli } from './cli.ts'
import { explainError } from './exit.ts'
import { interrupt } from './interruption.ts'
import { flushed, say } from './terminal/output.ts'

// stdout is for results alone, whatever a playbook or an adapter logs.
globalThis.console = new Console(process.stderr)

// Only a command that runs to its end may exit 0, whatever a playbook or an adapter does to this process.
let exitCode = 1
let faulted = false
process.on('exit', (code) => (process.exitCode = code === 0 ? exitCode : code))
process.once('beforeExit', () => say('Stopped: a playbook, config or adapter awaits something that can never happen.'))
process.on('uncaughtException', (error) => {
  faulted = true
  say(`Nothing caught this error, so the work is stopped:\n${explainError(error).message}`)
  if (!interrupt()) process.exit(1)
})

// Not awaited at the top level: a chunk that imports this one could then never load.
void runCli(process.argv.slice(2)).then(async (code) => {
  await flushed()
  exitCode = faulted ? 1 : code
  // A playbook may have left timers or sockets open.
  process.exit(exitCode)
})
