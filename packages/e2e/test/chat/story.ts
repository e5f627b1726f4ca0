// A plan, a contract to review it, and a model that plays the lanes and the reviewer.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cancel, listRuns, openRun } from '@conductor/runtime/ledger'
import { write } from '@conductor/test-kit'
import { type ModelRequest, type ModelStep, reviewAnswer } from '@conductor/testing'
import { afterAll, vi } from 'vitest'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'conductor-chat-')))
const folders: string[] = []

// Runs are detached, so nothing else would end those of a test that failed.
afterAll(async () => {
  for (const cwd of folders)
    for (const { run, status } of (await listRuns({ cwd })).runs)
      if (status === 'running') await cancel(run, { cwd }).catch(() => 'It has just ended.')
  rmSync(root, { recursive: true, force: true, maxRetries: 5 })
})

export const PLAN = [
  '# Launch plan',
  '',
  'Privacy: we keep all customer logs for ever.',
  'Schedule: we launch on 31 June.',
  'Support starts one week after the launch.',
  'Toolchain: the build uses Node 24.',
]

/** A new folder with the plan and these files. Those that start with `#!` are executable. */
export function folder(files: Record<string, string> = {}, name = 'launch'): string {
  const cwd = join(mkdtempSync(join(root, 'f-')), name)
  write(cwd, { 'plan.md': `${PLAN.join('\n')}\n`, ...files })
  folders.push(cwd)
  return cwd
}

export const CONTRACT = {
  name: 'plan-review',
  goal: 'Review the launch plan.',
  sources: ['plan.md'],
  lanes: { compliance: 'Legal and privacy duties', schedule: 'Dates and slack', toolchain: 'Versions and builds' },
  deliver: { findings: true },
  evidence: { kind: 'quote' },
  accept: ['Every finding gives its reason'],
  reject: [{ kind: 'missingPath' }, { kind: 'lineOutOfRange' }],
  review: {},
}

export const finding = (claim: string, line: number, reason = 'The plan says so.', severity = 'high') => ({
  claim,
  reason,
  severity,
  evidence: [{ path: 'plan.md', lineStart: line, lineEnd: line, quote: PLAN[line - 1] }],
})

export const LOGS = 'Logs have no retention limit.'
export const JUNE = 'June has no 31st day.'
export const SUPPORT = 'Nobody supports customers in the first week.'

/** The reviewer lowers one finding and disputes one. The toolchain lane's provider refuses it. */
export function worker({ text, prompt }: ModelRequest): ModelStep {
  const confirm = [
    { claim: LOGS, severity: 'high' },
    { claim: JUNE, severity: 'medium' },
  ] as const
  const review = reviewAnswer(text, { confirm })
  if (review) {
    const reason = 'The plan may mean paid support only; it does not say.'
    const verdicts = review.verdicts.map((one) => (one.verdict === 'disputed' ? { ...one, reason } : one))
    return { answer: { ...review, verdicts } }
  }
  if (/Versions and builds/.test(prompt)) return { httpError: 400, body: 'This request is too large.' }
  const findings = /Dates and slack/.test(prompt)
    ? [finding(JUNE, 4, 'The date does not exist.', 'critical'), finding(SUPPORT, 5, 'Most questions come on day one.')]
    : [finding(LOGS, 3)]
  return { answer: { status: 'done', summary: 'Read the plan.', findings } }
}

export const until = <T>(look: () => T | Promise<T>) => vi.waitUntil(look, { timeout: 120_000, interval: 100 })

export const reaches = (cwd: string, run: number, status: string) =>
  until(async () => {
    const state = await openRun(run, { cwd })
    return state.status === status && state
  })
