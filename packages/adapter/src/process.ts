// Conductor's own short-lived helper programs. A job's processes are started by the runtime's launcher instead.
import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { verbatim } from '@conductor/contract/internal/text'

export interface ProgramOptions {
  readonly cwd?: string | undefined
  /** The whole environment. Defaults to this process's. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined
  readonly input?: string | Uint8Array | undefined
  readonly timeoutMs?: number | undefined
  /** It is not ended along with this process's group. */
  readonly detached?: boolean | undefined
  /** On abort the program is ended, and the call rejects. */
  readonly signal?: AbortSignal | undefined
}

export interface ProgramResult {
  /** `undefined`: it did not start, or did not end by itself. */
  readonly exitCode: number | undefined
  readonly stdout: Buffer
  readonly stderr: string
  /** Why it failed, for a message. `undefined`: it exited with 0. */
  readonly problem: string | undefined
}

const EXHAUSTION = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EMFILE', 'ENFILE', 'EAGAIN', 'ENOMEM']

/** The machine ran out of something. That is never an agent's fault, so it must not fail a lane. */
export const isExhaustion = (error: unknown): boolean =>
  EXHAUSTION.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '')

/** A program that fails is a result. It rejects only on abort, or when the machine runs out of something. */
export async function runProgram(
  [program = '', ...args]: readonly string[],
  { cwd = '.', env = process.env, input = '', timeoutMs = 0, detached = false, signal }: ProgramOptions = {},
): Promise<ProgramResult> {
  const { execa } = await import('execa')
  const result = await execa(program, args, {
    cwd,
    env,
    input,
    detached,
    extendEnv: false,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: 2 ** 31,
    timeout: timeoutMs,
    forceKillAfterDelay: 1000,
    reject: false,
    // Its signal handlers would let SIGXFSZ kill this process.
    cleanup: false,
    ...(signal && { cancelSignal: signal }),
  })
  signal?.throwIfAborted()
  if (isExhaustion(result)) throw result.cause
  const [stdout, errors] = [Buffer.from(result.stdout ?? []), Buffer.from(result.stderr ?? [])]
  const stderr = errors.toString().trim()
  return {
    exitCode: result.exitCode,
    stdout,
    stderr,
    problem: result.failed ? stderr || result.shortMessage : undefined,
  }
}

/** The same for an answer that must come sooner than execa would load. It blocks. */
export function runProgramSync(
  [program = '', ...args]: readonly string[],
  { cwd, env, input, timeoutMs: timeout }: Omit<ProgramOptions, 'detached' | 'signal'> = {},
): ProgramResult {
  const result = spawnSync(program, args, { cwd, env, input, timeout, killSignal: 'SIGKILL', maxBuffer: Infinity })
  const [stdout, stderr] = [result.stdout ?? Buffer.alloc(0), String(result.stderr ?? '').trim()]
  const problem = result.status === 0 ? undefined : stderr || result.error?.message || verbatim`${program} failed.`
  return { exitCode: result.status ?? undefined, stdout, stderr, problem }
}

/** What a server prints, line by line. Its stdin stays open after `input`, and it is ended when the caller stops reading. */
export async function* readProgramLines(
  [program = '', ...args]: readonly string[],
  { input = '', timeoutMs = 0 }: Pick<ProgramOptions, 'input' | 'timeoutMs'> = {},
): AsyncGenerator<string> {
  const { execa } = await import('execa')
  const server = execa(program, args, { timeout: timeoutMs, stderr: 'ignore', reject: false, cleanup: false })
  server.stdin.write(input)
  try {
    yield* createInterface(server.stdout)
  } finally {
    server.kill()
    await server
  }
}
