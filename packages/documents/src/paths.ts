import type { DocumentKind } from './types.ts'

/** The text has a name of its own, since harnesses choose by a file's name whether and how to open it. */
const TEXT_PATH = /^\.conductor\/text\/(.+\.(?:docx|pdf))\.txt$/is

export function documentKind(path: string): DocumentKind | undefined {
  return /\.docx$/i.test(path) ? 'docx' : /\.pdf$/i.test(path) ? 'pdf' : undefined
}

/** Where a lane finds the text of a document. */
export const textPathOf = (path: string): string => `.conductor/text/${path}.txt`

/** The document whose text is at this path. Any other path is given back. */
export const documentOf = (path: string): string => TEXT_PATH.exec(path)?.[1] ?? path

/** People keep documents in these too, and must be told that they were not read. */
export const isUnreadFormat = (path: string): boolean =>
  /\.(?:doc|docm|wps|odt|ods|odp|xlsx?|xlsm|pptx?|pages|numbers|ofd|epub)$/i.test(path)
