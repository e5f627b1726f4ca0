import { ConductorError, isExhaustion } from '../../core/errors.ts'

/** Runs one of the system's own programs, never one from a job's `PATH`, and gives its output. */
export async function runSystemTool(
  [program = '', ...args]: readonly string[],
  { input = '', signal }: { readonly input?: string; readonly signal?: AbortSignal | undefined } = {},
): Promise<string> {
  const { execa } = await import('execa')
  const result = await execa(program, args, {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    extendEnv: false,
    input,
    reject: false,
    cleanup: false,
    ...(signal && { cancelSignal: signal }),
  })
  signal?.throwIfAborted()
  if (isExhaustion(result)) throw result.cause
  if (!result.failed) return result.stdout
  const advice = 'See that the temp folder has room and the files can be read, then resume the run.'
  const said = (result.stderr || result.shortMessage)?.split('\n', 1)[0]
  throw new ConductorError('io', `A private copy could not be prepared: ${said}.`, { advice })
}

/** The copy shares the original's blocks where the file system can do that. */
const CLONE = process.platform === 'darwin' ? '-c' : '--reflink=auto'

/** Copies a folder with its links, permissions and times, into `to` if that exists. It runs beside this process. */
export const copyFolder = (from: string, to: string, signal: AbortSignal): Promise<unknown> =>
  runSystemTool(['cp', '-RP', '-p', CLONE, `${from}/.`, to], { signal })
