// Messages for people, for Conductor's own packages. Any release may change it. It does not load zod.
export {
  type English,
  messageOf,
  readText,
  showMessages,
  toEnglish,
  withMessages,
  withWording,
  WordedError,
} from './boundary.ts'
export { clipText, distinct, editText, firstLine, indent, onOneLine } from './edit.ts'
export {
  type Catalogue,
  english,
  fromKey,
  inContext,
  isMessage,
  isText,
  joinClauses,
  joinGiven,
  joinText,
  listText,
  many,
  type Message,
  msg,
  render,
  type Text,
  verbatim,
} from './message.ts'
export { copyJson, listMessages, parseWorded, restoreMessages, type StoredMessage, stringifyWorded } from './stored.ts'
export type * from './worded.ts'
