import { Console } from 'node:console'
import { msg } from '@conductor/contract/internal/text'
import { runCli } from './cli.ts'
import { explainError } from './exit.ts'
import { interrupt } from './interruption.ts'
import { flushed, say } from './terminal/output.ts'
import { stdoutFailure } from './terminal/stdout.ts'

// stdout is for results alone, whatever a playbook or an adapter logs.
globalThis.console = new Console(process.stderr)

// A write past `ulimit -f` must fail with EFBIG. With no listener, execa's clean-up would pass the signal on and kill us.
process.on('SIGXFSZ', () => {})

// Only a command that runs to its end may exit 0, whatever a playbook or an adapter does to this process.
let exitCode = 1
let faulted = false
process.on('exit', (code) => (process.exitCode = code === 0 ? exitCode : code))
process.once('beforeExit', () =>
  say(msg`Stopped: a playbook, config or adapter awaits something that can never happen.`),
)
process.on('uncaughtException', (error) => {
  faulted = true
  say(msg`Nothing caught this error, so the work is stopped:\n${explainError(error).message}`)
  if (!interrupt()) process.exit(1)
})

// Not awaited at the top level: a chunk that imports this one could then never load.
void runCli(process.argv.slice(2)).then(async (code) => {
  await flushed()
  const unwritten = stdoutFailure()
  if (unwritten) {
    say(msg`The output is incomplete: ${unwritten.message}. Make room for it, or send it elsewhere.`)
    await flushed()
  }
  exitCode = faulted || unwritten ? 1 : code
  // A playbook may have left timers or sockets open.
  process.exit(exitCode)
})
