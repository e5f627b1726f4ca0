export { command, type CommandOptions } from './command.ts'
export { type DecodedText, decodeText, splitLines } from './decode-text.ts'
export { type Extraction, extractAnswer } from './extract-answer.ts'
export { findProgram } from './find-program.ts'
