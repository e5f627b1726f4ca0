export { documentKind, documentOf, isUnreadFormat, textPathOf } from './paths.ts'
export { DOCUMENT_LIMITS, DocumentReader } from './document-reader.ts'
export { type Place, placeOf } from './places.ts'
export type { DocumentKind, Reading } from './types.ts'
