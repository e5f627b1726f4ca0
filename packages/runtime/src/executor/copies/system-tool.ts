import { runProgram } from '@conductor/adapter/internal/process'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../../core/errors.ts'

/** Runs one of the system's own programs, never one from a job's `PATH`, and gives its output. */
export async function runSystemTool(
  argv: readonly string[],
  { input = '', signal }: { readonly input?: string; readonly signal?: AbortSignal | undefined } = {},
): Promise<string> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` }
  const { stdout, problem } = await runProgram(argv, { cwd: '/', env, input, signal })
  if (!problem) return stdout.toString()
  const advice = msg`See that the temp folder has room and the files can be read, then resume the run.`
  const said = problem.split('\n', 1)[0]
  throw new ConductorError('io', msg`A private copy could not be prepared: ${said}.`, { advice })
}

/** The copy shares the original's blocks where the file system can do that. */
const CLONE = process.platform === 'darwin' ? '-c' : '--reflink=auto'

/** Copies a folder with its links, permissions and times, into `to` if that exists. It runs beside this process. */
export const copyFolder = (from: string, to: string, signal: AbortSignal): Promise<unknown> =>
  runSystemTool(['cp', '-RP', '-p', CLONE, `${from}/.`, to], { signal })
