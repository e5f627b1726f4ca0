import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Adapter, Artifact, RunState } from '@conductor/contract'
import { openRun, run } from '@conductor/runtime'
import { scriptedReviewer } from '@conductor/testing'
import { onTestFinished } from 'vitest'
import { playbooks } from '../index.ts'

export function workspace(files: Record<string, string | Uint8Array>): string {
  const cwd = mkdtempSync(join(tmpdir(), 'playbook-'))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }))
  write(cwd, files)
  return cwd
}

export function write(cwd: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), content)
  }
}

export async function play(
  name: string,
  cwd: string,
  input: object,
  agent: Adapter,
  reviewer: Adapter = scriptedReviewer(),
): Promise<RunState> {
  const outcome = await run(playbooks[name]!, { cwd, input, agent, reviewer })
  return openRun(outcome.run, { cwd })
}

export const done = (fields: object = {}) => ({ answer: { status: 'done', summary: 'I read it all.', ...fields } })
export const at = (path: string, line: number, quote: string) => ({ path, lineStart: line, lineEnd: line, quote })
export const read = (cwd: string, { path }: Artifact) => readFileSync(join(cwd, path), 'utf8')

/** The code and message of what failed first, for matching. */
export function fault({ status, failure, lanes }: RunState): string {
  const first = lanes.find((lane) => lane.failure)?.failure ?? failure
  return status === 'failed' ? `${first?.code}: ${first?.message}` : status
}
