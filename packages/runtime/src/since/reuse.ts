// Puts an earlier run's answers into this run's ledger. From there on they are judged like any others.
import * as Effect from 'effect/Effect'
import { attemptPath } from '../core/paths.ts'
import type { Step } from '../dispatch/step.ts'
import { Agents } from '../services/agents.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import { identifyAgent } from './content.ts'
import { readMemory, type Work } from './memory.ts'

const FREE = { inputTokens: 0, outputTokens: 0, usd: 0 }

type Asked = Pick<Step<unknown>, 'name' | 'group' | 'agent' | 'ask' | 'question' | 'job'>

/** It does nothing for a step that this run has asked already. */
export const reuseWork = Effect.fnUntraced(function* (asked: Asked, { answers }: Work): RunGenerator<void> {
  const { fold, append, writeFile } = yield* Ledger
  const { withStore } = yield* Workspace
  const { name: step, group, agent, ask, question, job } = asked
  const before = fold.attempts.get(step) ?? []
  if (before.some(({ started }) => started.ask === ask)) return
  const numbered = answers.map((answer, index) => ({ ...answer, attempt: before.length + index + 1 }))
  for (const { attempt, result } of numbered) {
    for (const { name, sha256 } of result.artifacts)
      yield* writeFile(
        `${attemptPath(step, attempt)}/artifacts/${name}`,
        yield* withStore((store) => store.read(sha256)),
      )
  }
  for (const { attempt, result, rejected } of numbered) {
    // None counts as a repair, so an answer that today's gates reject still gets its repair turn.
    const started = { step, attempt, role: job.role, agent, reason: 'first', delegation: group.key, ask } as const
    append({ type: 'attempt.started', ...started, ...(question && { question }), reused: true })
    const free = { ...result, files: {}, changes: null, usage: FREE, conversation: null }
    append({ type: 'attempt.finished', step, attempt, status: 'answered', failure: null, result: free })
    if (rejected)
      append({ type: 'attempt.rejected', step, attempt, failure: { code: rejected.code, message: rejected.message } })
  }
})

/** Reuses the earlier run's answer, if the same reviewer was asked the same about the same content. */
export const reuseReview = Effect.fnUntraced(function* (asked: Asked): RunGenerator<void> {
  const { fold } = yield* Ledger
  // A second opinion or a recheck is asked for in order to hear something new.
  if (!fold.since || /@(opinion|recheck)-[^/]*$/.test(asked.name)) return
  const memory = yield* (yield* Workspace).withStore((store) => readMemory(store, fold))
  const work = memory.get(asked.group.key)?.reviews[asked.question ?? '']
  if (work?.agent === identifyAgent(asked.agent, (yield* Agents).capabilities.get(asked.agent)))
    yield* reuseWork(asked, work)
})
