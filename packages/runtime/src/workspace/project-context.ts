// What a colleague would have beside the files: the history, and the project's own instructions.
import { decodeText } from '@conductor/adapter/internal'

import { records, tryGit } from '@conductor/adapter/internal/git'
import { clipText } from '@conductor/contract/internal/text'
import { findRepositoryRoot } from './repository.ts'

const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md']
const MAX_INSTRUCTIONS_LENGTH = 32_000

export interface Instructions {
  readonly path: string
  readonly text: string
}

/** `null`: there is none yet, or the workspace is not the top of a checkout, so the history's paths would not fit. */
export async function findHeadCommit(workspace: string, signal: AbortSignal): Promise<string | null> {
  if (findRepositoryRoot(workspace) !== workspace) return null
  const { exitCode, stdout } = await tryGit(workspace, ['rev-parse', '--verify', '--quiet', 'HEAD'], { signal })
  return exitCode === 0 ? stdout.toString().trim() : null
}

/** As `commit` has them, so that a change cannot instruct its own reviewer. */
export async function readInstructions(
  workspace: string,
  commit: string,
  signal: AbortSignal,
): Promise<Instructions[]> {
  if (findRepositoryRoot(workspace) === undefined) return []
  const listed = await tryGit(workspace, ['ls-tree', '-z', commit, '--', ...INSTRUCTION_FILES], { signal })
  const found = new Map<string, Instructions>()
  for (const record of records(listed.stdout)) {
    // One is often a link to the other.
    const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(record) ?? []
    if (!id || !path || found.has(id)) continue
    const { text, binary } = decodeText((await tryGit(workspace, ['cat-file', 'blob', id], { signal })).stdout)
    if (!binary && text.trim()) found.set(id, { path, text: clipText(text.trim(), MAX_INSTRUCTIONS_LENGTH) })
  }
  return [...found.values()]
}
