export { dsh } from './dsh.ts'
export type { DshOptions } from './options.ts'
