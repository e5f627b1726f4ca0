// The messages between Conductor and programs/spawner.cjs.

export type StreamName = 'stdout' | 'stderr'

export type Request =
  | {
      readonly kind: 'start'
      readonly id: number
      readonly argv: readonly string[]
      readonly cwd: string
      readonly env: Readonly<Record<string, string>>
      /** With a text, stdin gets it and is closed. */
      readonly input: string | undefined
    }
  /** `null` closes stdin. */
  | { readonly kind: 'input'; readonly id: number; readonly text: string | null }
  /** Gives up on pipes that some other process holds open. */
  | { readonly kind: 'abandon'; readonly id: number }
  | { readonly kind: 'dismiss' }

export type Notice = { readonly id: number } & (
  | { readonly kind: 'started'; readonly pid: number }
  | { readonly kind: 'failed'; readonly code: string | undefined; readonly message: string }
  /** Bytes as Latin-1. Strings make the collector run, whereas it would let some 64 MiB of buffers pile up first. */
  | { readonly kind: 'output'; readonly name: StreamName; readonly chunk: string }
  | { readonly kind: 'exited'; readonly exitCode: number | null; readonly signal: string | null }
  /** Both pipes have ended. */
  | { readonly kind: 'closed' }
)
