import type { RunState } from '@conductor/contract'
import { inert, oneLine } from './inert.ts'

const MOST_FINDINGS = 8
/** Codex passes on only about 10,000 characters of a hook's reason. */
const LONGEST = 6000

/** The part of the `done` playbook's output that is shown here. */
interface DoneOutput {
  readonly failures?: readonly string[]
  readonly blocking?: number
  readonly checks?: readonly { readonly output: string }[]
}

/** A run of `conductor done` in a few plain lines, for the agent whose work it judged. */
export function renderVerdict({ run, status, failure, result, findings }: RunState): string {
  const { failures = [], blocking = 0, checks = [] } = (result?.output ?? {}) as DoneOutput
  const summary = result?.summary ?? `The run's status is ${status}.`
  const outputs = checks.flatMap(({ output }) => output || []).slice(0, 2)
  const listed = findings
    .slice(0, Math.min(MOST_FINDINGS, blocking || MOST_FINDINGS))
    .map(({ severity, claim, reason, evidence: [at] }) =>
      oneLine(`- ${severity}, ${at?.path}:${at?.lineStart}: ${claim}. ${reason}`),
    )
  const lines = [
    ...(failures.length > 0 ? failures : status === 'passed' ? [summary] : summary.split('\n').slice(0, 1)),
    ...(failure && failure.message !== result?.summary ? [failure.message] : []),
    ...listed,
    ...outputs,
  ]
  return inert(
    `${lines.join('\n').slice(0, LONGEST).toWellFormed()}\nThe full report: .conductor/runs/${run}/report.md`,
  )
}
