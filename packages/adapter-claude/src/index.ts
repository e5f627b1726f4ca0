export { claude } from './claude.ts'
export type { ClaudeOptions } from './setup.ts'
