import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Adapter, Artifact, RunState } from '@conductor/contract'
import { openRun, run } from '@conductor/runtime'
import { scriptedReviewer } from '@conductor/testing'
import { playbooks } from '../index.ts'

export { repository, workspace, write } from '@conductor/test-kit'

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
