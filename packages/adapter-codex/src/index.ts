export { codex } from './codex.ts'
export type { CodexOptions } from './setup.ts'
