// Runs belong to a CLI process of their own, so that they outlast the chat and no user's code loads into its host.
import { execFile } from 'node:child_process'
import type { Problem } from '@conductor/contract'
import type { Host } from './host.ts'

/** The CLI said no, and paid nobody. */
export class Refusal extends Error {
  readonly code: string
  readonly problems: readonly Problem[]

  constructor({ code, message, problems = [] }: { code: string; message: string; problems?: readonly Problem[] }) {
    super(message)
    this.code = code
    this.problems = problems
  }
}

/** The JSON that the command prints. It takes no signal: a run that was half started would go unfollowed. */
export function conductor<T>({ cli, cwd }: Host, args: readonly string[], stdin = ''): Promise<T> {
  return new Promise((resolve, reject) => {
    const options = { cwd, maxBuffer: Infinity }
    const child = execFile(process.execPath, [cli, ...args], options, (error, stdout, stderr) => {
      try {
        const printed = JSON.parse(stdout) as T & { error?: ConstructorParameters<typeof Refusal>[0] }
        if (printed.error) reject(new Refusal(printed.error))
        else resolve(printed)
      } catch {
        reject(
          new Error(stderr.trim().slice(-2000) || `conductor ${args[0]} gave no result. ${error?.message ?? stdout}`),
        )
      }
    })
    child.stdin?.on('error', () => {}).end(stdin)
  })
}
