import { ConductorError, isExhaustion } from '../core/errors.ts'

export interface GitOptions {
  readonly input?: string | Uint8Array
  readonly env?: Readonly<Record<string, string>>
  /** For a repository of our own: the user's configuration has no say in it. */
  readonly isolated?: boolean
  readonly signal?: AbortSignal | undefined
}

export interface GitResult {
  /** `undefined`: git could not be started. */
  readonly exitCode: number | undefined
  readonly stdout: Buffer
  readonly stderr: string
}

// Set when Conductor is called from a git hook. They would point every command at the user's repository.
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/

/** Runs git with no hooks and no monitor, and without letting it refresh the user's index. */
export async function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_TERMINAL_PROMPT: '0',
    ...(options.isolated && { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }),
    ...options.env,
  }
  const { execa } = await import('execa')
  const result = await execa('git', ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', ...args], {
    cwd,
    env,
    extendEnv: false,
    input: options.input ?? '',
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: 2 ** 31,
    reject: false,
    // Its signal handlers would let SIGXFSZ kill this process.
    cleanup: false,
    ...(options.signal && { cancelSignal: options.signal }),
  })
  options.signal?.throwIfAborted()
  if (isExhaustion(result)) throw result.cause
  const bytes = (output: Uint8Array | undefined): Buffer => Buffer.from(output ?? [])
  return { exitCode: result.exitCode, stdout: bytes(result.stdout), stderr: bytes(result.stderr).toString().trim() }
}

export async function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options)
  if (exitCode === 0) return stdout
  if (exitCode === undefined)
    throw new ConductorError('unavailable', 'git is needed for diffs and patches, and was not found. Install git.')
  throw new ConductorError('io', `git ${args[0]} failed in ${cwd}: ${stderr}`)
}

export const gitLine = async (cwd: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await git(cwd, args, options)).toString().trim()

/** Splits the output of a command given `-z`. */
export const records = (output: Buffer): string[] => output.toString().split('\0').filter(Boolean)

export const GIT_MODES = { file: '100644', exec: '100755', link: '120000' } as const

export interface CommitEntry {
  readonly id: string
  readonly mode: keyof typeof GIT_MODES
  /** Its id names a commit of another repository, so it has no content here. */
  readonly submodule: boolean
}

/** What a commit holds at and below `cwd`, by path from there. */
export async function listCommit(cwd: string, commit: string, signal?: AbortSignal): Promise<Map<string, CommitEntry>> {
  const entries = new Map<string, CommitEntry>()
  for (const record of records(await git(cwd, ['ls-tree', '-r', '-z', commit], { signal }))) {
    const [, bits, id = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? []
    const mode = bits === GIT_MODES.link ? 'link' : bits === GIT_MODES.exec ? 'exec' : 'file'
    entries.set(path, { id, mode, submodule: bits === '160000' })
  }
  return entries
}

/** A path as git's line-based formats take it. */
export const quotePath = (path: string): string =>
  `"${path.replace(/["\\]/g, String.raw`\$&`).replaceAll('\n', String.raw`\n`)}"`
