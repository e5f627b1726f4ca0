export type { WorkerOptions } from './options.ts'
export { startWorker, type WorkerHandle } from './worker/start.ts'
