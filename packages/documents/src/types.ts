import type { Text } from '@conductor/contract/internal/text'

export type DocumentKind = 'docx' | 'pdf'

export type Reading =
  | {
      readonly text: string
      /** What the text lacks, a sentence each. */
      readonly omissions: readonly Text[]
    }
  | {
      /** Why there is no text and what to do about it, in whole sentences. */
      readonly problem: Text
    }

/** What the reading thread is sent. */
export interface Request {
  readonly kind: DocumentKind
  readonly bytes: Uint8Array
}
