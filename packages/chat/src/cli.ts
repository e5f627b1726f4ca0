// Runs belong to a CLI process of their own, so that they outlast the chat and no user's code loads into its host.
import { runProgram } from '@conductor/adapter/internal/process'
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
export async function conductor<T>({ cli, cwd }: Host, args: readonly string[], input = ''): Promise<T> {
  const { stdout, stderr, problem } = await runProgram([process.execPath, cli, ...args], { cwd, input })
  let printed: T & { error?: ConstructorParameters<typeof Refusal>[0] }
  try {
    printed = JSON.parse(stdout.toString()) as typeof printed
  } catch {
    throw new Error(stderr.slice(-2000) || `conductor ${args[0]} gave no result. ${problem ?? stdout.toString()}`)
  }
  if (printed.error) throw new Refusal(printed.error)
  return printed
}
