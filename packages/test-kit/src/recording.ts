// What a real harness did in one attempt. `npm run record-streams` writes these, and `replay` plays them.
import type { Exit, JsonSchema } from '@conductor/contract'

export interface RecordedProcess {
  /** The lines of stdout, if the adapter followed them. */
  readonly lines?: readonly unknown[]
  /** The lines of each log that it left, by path from the process's own folder, or else from the scratch folder. */
  readonly logs: Readonly<Record<string, readonly unknown[]>>
  readonly exit: Exit
}

export interface Recording {
  /** Of the harness. */
  readonly version: string
  readonly schema: JsonSchema
  readonly processes: readonly RecordedProcess[]
}

/** The answer that the scripted model gives in each recording that has one. */
export const RECORDED_ANSWER = { status: 'done', summary: 'The plan has one line.', findings: [] } as const

/** A line is kept as the JSON value that it holds, or else as a string. */
export const toLine = (recorded: unknown): string =>
  typeof recorded === 'string' ? recorded : JSON.stringify(recorded)
