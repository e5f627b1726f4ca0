import { msg, type Text } from '@conductor/contract/internal/text'
import { say } from './terminal/output.ts'

let controller: AbortController | undefined

/** Aborted by Ctrl-C, SIGTERM or a closed terminal. A second Ctrl-C exits at once, and the spawner cleans up. */
export function interruption(saying: Text | null = msg`Stopping the agents.`): AbortSignal {
  if (controller) return controller.signal
  const { signal } = (controller = new AbortController())
  let first = 0
  const onSignal = (name: string): void => {
    // npx and npm pass on a signal that the terminal has already sent to this process.
    if (signal.aborted && name === 'SIGINT' && Date.now() - first > 500) process.exit(130)
    if (signal.aborted) return
    first = Date.now()
    if (saying && name === 'SIGINT' && !process.stderr.isTTY) say(saying)
    interrupt()
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, onSignal)
  return signal
}

/** Returns whether any work is listening, and will now wind down. */
export function interrupt(): boolean {
  controller?.abort()
  return controller !== undefined
}
