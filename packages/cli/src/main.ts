import { Console } from 'node:console'
import { runCli } from './cli.ts'
import { flushed } from './terminal/output.ts'

// stdout is for results alone, whatever a playbook or an adapter logs.
globalThis.console = new Console(process.stderr)
// Not awaited at the top level: a chunk that imports this one could then never load.
void runCli(process.argv.slice(2)).then(async (code) => {
  await flushed()
  // A playbook may have left timers or sockets open.
  process.exit(code)
})
