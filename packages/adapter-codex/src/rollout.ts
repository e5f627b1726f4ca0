import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { parseLine, Tokens } from './turn.ts'

/** What Codex's record of a thread holds and its events leave out. The counts cover all of the thread's turns. */
export interface Rollout {
  readonly tokens: Tokens
  /** The thread ends with a tool call or its result, not with a message. */
  readonly endsWithTool: boolean
  readonly denials: number
}

const Line = z.object({
  type: z.string(),
  payload: z.object({
    type: z.string(),
    role: z.string().optional(),
    output: z.unknown().optional(),
    info: z.object({ total_token_usage: Tokens }).nullish(),
  }),
})
const DENIED = /Read-only file system|Operation not permitted|patch rejected/

/** `undefined`: Codex has no record of the thread. */
export function readRollout(home: string, thread: string): Rollout | undefined {
  const text = load(join(home, 'sessions'), thread)
  if (text === undefined) return undefined
  const rollout = { tokens: { input_tokens: 0, output_tokens: 0 }, endsWithTool: false, denials: 0 }
  for (const line of text.split('\n')) {
    const { type, payload } = parseLine(line, Line) ?? {}
    if (payload?.info) rollout.tokens = payload.info.total_token_usage
    if (type !== 'response_item' || !payload) continue
    if (payload.role === 'assistant') rollout.endsWithTool = false
    if (payload.type.endsWith('_call')) rollout.endsWithTool = true
    if (DENIED.test(JSON.stringify(payload.output ?? ''))) rollout.denials++
  }
  return rollout
}

function load(root: string, thread: string): string | undefined {
  try {
    const name = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((path) =>
      path.endsWith(`-${thread}.jsonl`),
    )
    return name === undefined ? undefined : readFileSync(join(root, name), 'utf8')
  } catch {
    return undefined
  }
}
