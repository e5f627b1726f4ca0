import {
  type Capabilities,
  type CommandPurpose,
  readText,
  type Text,
  withMessages,
} from '@conductor/contract/internal/text'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import * as Layer from 'effect/Layer'
import { attempt, attemptSync, type RunError } from '../core/effects.ts'
import type { AgentJob, AgentResult, CommandJob, JobResult } from '../core/job.ts'
import { Executor } from '../executor/executor.ts'
import { agentResolver } from '../executor/resolve-agent.ts'
import type { JobContext, JobRunner } from '../executor/runner.ts'
import { refuseAgentCode } from '../executor/untrusted.ts'
import { listGitFolders } from '../workspace/repository.ts'
import { RunContext } from './run-context.ts'

export interface JobHooks<Result, A, R> extends Omit<JobContext, 'signal'> {
  /** Records the result. It also runs for a job that is interrupted, so that what the job did and cost is kept. */
  readonly record: (result: Result) => Effect.Effect<A, RunError, R>
}

export interface JobsService extends Pick<JobRunner, 'sandbox' | 'concurrency'> {
  readonly sandboxProblem?: Text | undefined
  /** What each running step last did, for the heartbeat. */
  readonly actions: Map<string, string>
  /** The check or negative case that each lane is at. Its commands are recorded with it. */
  readonly purposes: Map<string, CommandPurpose>
  probe(agent: string, options: { readonly anonymous: boolean }): Effect.Effect<Capabilities, RunError>
  runAgent<A, R>(job: AgentJob, hooks: JobHooks<AgentResult, A, R>): Effect.Effect<A, RunError, R>
  runCommand<A, R>(job: CommandJob, hooks: JobHooks<JobResult, A, R>): Effect.Effect<A, RunError, R>
  /** Asks for the result of a job that an earlier owner left running. `null`: it ended with that owner. */
  recover<A, R>(id: string, hooks: JobHooks<AgentResult | null, A, R>): Effect.Effect<A, RunError, R>
  /** A step, or a copy, will get no more jobs. */
  release(name: string): Effect.Effect<void, RunError>
  /** Closes the runner before the scope does. `finished`: no conversation of this run will be continued. */
  close(options: { readonly finished: boolean }): Effect.Effect<void, RunError>
}

/** The run's jobs, on the `Executor`'s runner. Interrupting one ends its processes, and waits until it is recorded. */
export class Jobs extends Context.Service<Jobs, JobsService>()('conductor/Jobs') {
  static readonly layer: Layer.Layer<Jobs, RunError, RunContext | Executor> = Layer.effect(
    Jobs,
    Effect.gen(function* () {
      const { uuid, store, workspace, agents, sandbox, allowHosts, allowRead, env, passEnv, fresh, earlier } =
        yield* RunContext
      const { open } = yield* Executor
      const resolve = agentResolver(agents.named, workspace)
      const settings = { uuid, store, workspace, resolve, sandbox, allowHosts, allowRead, env, passEnv, fresh }
      const masked = (yield* RunContext).exclude.length > 0 ? listGitFolders(workspace) : []
      let closing: Promise<void> | undefined
      const close = (runner: JobRunner, finished: boolean): Effect.Effect<void, RunError> =>
        attempt(() => (closing ??= runner.close({ finished })))
      const runner = yield* Effect.acquireRelease(
        attempt(() => open({ ...settings, masked, resumed: !!earlier })),
        // Only a run that was refused, or hit a fault, gets here unclosed. Its own error is the one to report.
        (opened) => Effect.ignore(close(opened, !earlier)),
      )
      return Jobs.of({
        // A pool of workers knows this only once they have been probed.
        get sandbox() {
          return runner.sandbox
        },
        sandboxProblem: readText(runner, 'sandboxProblem'),
        concurrency: runner.concurrency,
        actions: new Map(),
        purposes: new Map(),
        probe: (agent, options) => attempt(async () => withMessages<Capabilities>(await runner.probe(agent, options))),
        runAgent: (job, hooks) => runAndRecord((context) => runner.run(job, context), hooks),
        runCommand: (job, hooks) => runAndRecord((context) => runner.exec(job, context), hooks),
        recover: (id, hooks) => runAndRecord((context) => runner.recover(id, context), hooks),
        release: (name) => attemptSync(() => runner.release(name)),
        close: ({ finished }) => close(runner, finished),
      })
    }),
  )
}

/** Code that an agent wrote runs only in the sandbox, unless the user has turned that off. */
export const requireSandbox: Effect.Effect<void, RunError, Jobs | RunContext> = Effect.gen(function* () {
  const { sandbox, sandboxProblem } = yield* Jobs
  if (sandbox === 'none' && (yield* RunContext).sandbox !== 'off') yield* Effect.fail(refuseAgentCode(sandboxProblem))
})

const runAndRecord = <Result, A, R>(
  start: (context: JobContext) => Promise<Result>,
  { folder, progress, record }: JobHooks<Result, A, R>,
): Effect.Effect<A, RunError, R> =>
  Effect.uninterruptibleMask(
    Effect.fnUntraced(function* (restore) {
      const controller = new AbortController()
      const result = new Promise<Result>((resolve) => resolve(start({ folder, progress, signal: controller.signal })))
      const waited = yield* Effect.exit(restore(Effect.promise(() => Promise.allSettled([result]))))
      if (Exit.isFailure(waited)) controller.abort()
      const recorded = yield* record(withMessages<Result>(yield* attempt(() => result)))
      return yield* Effect.as(waited, recorded)
    }),
  )
