// For Conductor's own packages. Any release may change it.
export { escapeCiCommands } from './ci-commands.ts'
export { listDeliverable } from './deliverable.ts'
export { inert } from './inert.ts'
export type { ProgressOptions, ResultOptions, StatusOptions, TerminalOptions } from './options.ts'
export { describeConfinement } from './sandbox.ts'
export { createTranslator, localize, translate, type Translator } from './translate.ts'
export { STATUSES } from './words.ts'
export { renderBlocking } from './terminal/blocking.ts'
export { renderCard } from './terminal/card.ts'
export { renderEvent } from './terminal/event.ts'
export { renderList } from './terminal/list.ts'
export { renderProgress } from './terminal/progress.ts'
export { renderResult } from './terminal/result.ts'
export { renderStatus } from './terminal/status.ts'
export { renderDone, renderVerdict } from './verdict.ts'
export {
  canSuggest,
  type PullCommentOptions,
  type PullSummaryOptions,
  type PullThread,
  renderPullClosing,
  renderPullComment,
  renderPullReview,
  renderPullSummary,
  standingFindings,
} from './pull-request.ts'
