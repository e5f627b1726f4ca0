import { z } from 'zod'

const Count = z.number().nonnegative()
/** dsh's counts are disjoint: `inputTokens` leaves out what was cached. */
export const Tokens = z.object({
  inputTokens: Count,
  outputTokens: Count,
  cacheReadTokens: Count.default(0),
  cacheWriteTokens: Count.default(0),
})
export const ModelError = z.object({
  code: z.string(),
  message: z.string(),
  status: z.number().optional(),
  providerRetryAfterMs: Count.optional(),
})
export const Ending = z.object({ kind: z.string(), error: ModelError.optional() })

export type Tokens = z.infer<typeof Tokens>
export type ModelError = z.infer<typeof ModelError>
export type Ending = z.infer<typeof Ending>

/** Faults that stop a request before it is sent, or with which a provider turns it down. */
const UNBILLED =
  /^(?:MISSING_CREDENTIAL|INVALID_CREDENTIAL|NO_ADAPTER|UNKNOWN_MODEL|UNSUPPORTED_\w+|AUTH|QUOTA|RATE_LIMIT|INVALID_REQUEST)$/
const SUBJECTS = ['command', 'file_path', 'path', 'pattern']

/** What one turn of dsh has shown so far, in either generation. */
export class Turn {
  /** How the last turn ended. `undefined`: it has not. */
  ending: Ending | undefined
  /** The text of the last step's reply. A reply that calls a tool has none. */
  text = ''
  inputTokens = 0
  outputTokens = 0
  /** Requests that may have been billed, and whose usage is not in the log. */
  uncounted = 0
  denials = 0

  /** False when nothing was reported. Custom providers write zeros for that. */
  add(usage: Tokens | undefined): boolean {
    if (!usage) return false
    const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens
    this.inputTokens += input
    this.outputTokens += usage.outputTokens
    return input + usage.outputTokens > 0
  }

  readToolResult(text: string): void {
    if (/^(?:Error: )?\[sandbox: file access denied/m.test(text)) this.denials++
  }
}

export const isUnbilled = (error: ModelError | undefined): boolean =>
  error !== undefined && (error.status !== undefined || UNBILLED.test(error.code))

/** The subject is left whole: a secret that is cut in two can no longer be redacted. */
export function describeCall(name: string, input: unknown): string {
  const fields = z.record(z.string(), z.unknown()).safeParse(input).data
  const subject = SUBJECTS.map((key) => fields?.[key]).find((value) => typeof value === 'string')
  return subject ? `${name} ${subject.trim().split('\n', 1)[0]}` : name
}

export function parseJson<T>(json: string, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.safeParse(JSON.parse(json)).data
  } catch {
    return undefined
  }
}
