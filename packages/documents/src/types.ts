export type DocumentKind = 'docx' | 'pdf'

export type Reading =
  | {
      readonly text: string
      /** What the text lacks, a sentence each. */
      readonly omissions: readonly string[]
    }
  | {
      /** Why there is no text and what to do about it, in whole sentences. */
      readonly problem: string
    }

/** What the reading thread is sent. */
export interface Request {
  readonly kind: DocumentKind
  readonly bytes: Uint8Array
}
