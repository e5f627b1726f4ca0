// Which dismissals were recorded in this very workspace. The list lies in git's own folder, where no change can write.
import { appendFileSync } from 'node:fs'
import { askGit } from '@conductor/adapter/internal/git'
import type { Dismissal } from '@conductor/contract'
import { hashJson, readIfPresent } from '../core/files.ts'

/** All that decides what a dismissal covers. */
export const identifyDismissal = ({ claim, severity, cites }: Dismissal): string =>
  hashJson([claim, severity, cites.map(({ path, side, lines, code, context }) => [path, side, lines, code, context])])

/** Outside a repository there is no diff, and so no dismissal that a diff adds. */
function locate(workspace: string): string | undefined {
  const folder = askGit(workspace, ['rev-parse', '--absolute-git-dir'])?.replace(/\n$/, '')
  return folder && `${folder}/conductor-dismissed`
}

export function readOwnDismissals(workspace: string): Set<string> {
  const file = locate(workspace)
  return new Set(file ? readIfPresent(file)?.toString().split('\n') : [])
}

export function recordOwnDismissals(workspace: string, dismissals: readonly Dismissal[]): void {
  const file = locate(workspace)
  if (file) appendFileSync(file, `\n${dismissals.map(identifyDismissal).join('\n')}\n`)
}
