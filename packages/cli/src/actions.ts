// The code behind each command. Each is loaded only when it is used, which keeps `status` and `--help` quick.
import type { CommandName } from './command-table.ts'
import type { Args } from './flags.ts'

/** Runs a command, and gives its exit code. */
export type Action = (args: Args) => Promise<number>

export const ACTION_LOADERS: Readonly<Record<CommandName, () => Promise<Action>>> = {
  done: async () => (await import('./commands/done.ts')).done,
  hook: async () => (await import('./commands/hook.ts')).hook,
  init: async () => (await import('./commands/init.ts')).init,
  run: async () => (await import('./commands/run.ts')).run,
  check: async () => (await import('./commands/check.ts')).check,
  status: async () => (await import('./commands/status.ts')).status,
  list: async () => (await import('./commands/status.ts')).list,
  logs: async () => (await import('./commands/logs.ts')).logs,
  resume: async () => (await import('./commands/run.ts')).resume,
  pause: async () => (await import('./commands/control.ts')).pause,
  cancel: async () => (await import('./commands/control.ts')).cancel,
  decide: async () => (await import('./commands/control.ts')).decide,
  dismiss: async () => (await import('./commands/dismiss.ts')).dismiss,
  publish: async () => (await import('./commands/publish.ts')).publish,
  review: async () => (await import('./commands/review.ts')).review,
  report: async () => (await import('./commands/audit.ts')).report,
  verify: async () => (await import('./commands/audit.ts')).verify,
  export: async () => (await import('./commands/audit.ts')).exportBundle,
  diff: async () => (await import('./commands/diff.ts')).diff,
  apply: async () => (await import('./commands/apply.ts')).apply,
  undo: async () => (await import('./commands/apply.ts')).undo,
  doctor: async () => (await import('./commands/doctor.ts')).doctor,
  gc: async () => (await import('./commands/gc.ts')).gc,
  mcp: async () => (await import('./commands/mcp.ts')).mcp,
  worker: async () => (await import('./commands/worker.ts')).worker,
}
