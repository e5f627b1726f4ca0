// What a person has said yes to. It lies in git's own folder, so it is no part of any change and serves every worktree.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'

export interface Acceptance {
  /** It holds the test and both its versions. */
  readonly key: string
  readonly file: string | null
  readonly name: string
}

function locate(): string {
  const folder = askGit('.', ['rev-parse', '--git-common-dir'])?.trim()
  return `${folder ?? '.conductor'}/conductor-accepted.jsonl`
}

/** A line that cannot be read accepts nothing. */
export function readAcceptedKeys(): string[] {
  const file = locate()
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
  return lines.flatMap((line) => {
    try {
      return String((JSON.parse(line) as Acceptance).key)
    } catch {
      return []
    }
  })
}

export function storeAcceptances(acceptances: readonly Acceptance[]): void {
  const file = locate()
  const at = new Date().toISOString()
  mkdirSync(dirname(file), { recursive: true })
  const lines = acceptances.map(({ key, file: path, name }) => JSON.stringify({ key, file: path, name, at }))
  appendFileSync(file, `\n${lines.join('\n')}\n`)
}
