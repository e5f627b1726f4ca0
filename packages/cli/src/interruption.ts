import { say } from './terminal/output.ts'

let signal: AbortSignal | undefined

/** Aborted by Ctrl-C, SIGTERM or a closed terminal. A second Ctrl-C exits at once, and the watchdog cleans up. */
export function interruption(saying: string | null = 'Stopping the agents.'): AbortSignal {
  if (signal) return signal
  const controller = new AbortController()
  let first = 0
  const interrupt = (name: string): void => {
    // npx and npm pass on a signal that the terminal has already sent to this process.
    if (controller.signal.aborted && name === 'SIGINT' && Date.now() - first > 500) process.exit(130)
    if (controller.signal.aborted) return
    first = Date.now()
    if (saying && name === 'SIGINT' && !process.stderr.isTTY) say(saying)
    controller.abort()
  }
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, interrupt)
  return (signal = controller.signal)
}
