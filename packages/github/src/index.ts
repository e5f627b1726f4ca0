export type { PullTarget } from './client.ts'
export { publish, type Published, type PublishRequest } from './publish.ts'
export { type Replies, readReplies } from './replies.ts'
