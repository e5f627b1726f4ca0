// A branch that is reviewed push after push, by lanes and a reviewer that really read the files.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { openRun, run } from '@conductor/runtime'
import { git, repository, write } from '@conductor/test-kit'
import { scriptedAgent } from '@conductor/testing'
import { playbooks } from '../../index.ts'

export const INJECTED = "db.run('DELETE FROM orders WHERE id = ' + id)"
export const SAFE = "db.run('DELETE FROM orders WHERE id = ?', id)"
export const orders = (line = INJECTED, above = '') =>
  `${above}export function remove(db, id) {\n  ${line}\n  return db.changes\n}\n`
export const TOTAL = 'export const total = (items) => items.reduce((sum, item) => sum + item.price, 0)\n'

/** A bug is wherever its `pattern` matches a line. */
export const INJECTION = { claim: 'SQL injection in remove', severity: 'critical', pattern: /DELETE FROM .*' \+ / }

export function commit(cwd, files = {}) {
  write(cwd, files)
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--allow-empty', '--message=Push')
}

export function branch(files = { 'orders.js': orders(), 'total.js': TOTAL }) {
  const cwd = repository({ 'README.md': '# Orders\nA service that keeps the orders of a shop.\n' })
  git(cwd, 'switch', '--quiet', '--create', 'feature')
  commit(cwd, files)
  return cwd
}

const linesOf = (cwd, path) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), 'utf8').split('\n') : [])
const at = (path, index, text) => ({ path, lineStart: index + 1, lineEnd: index + 1, quote: text.trim() })

/** It reports the bugs in the files that it is pointed at, and heeds nothing that it is told is known. */
export const lane = (bugs = [INJECTION], options = {}) =>
  scriptedAgent((task) => {
    const files = task.sources.filter((path) => !path.endsWith('.json'))
    const findings = files.flatMap((path) =>
      linesOf(task.cwd, path).flatMap((text, index) =>
        bugs
          .filter(({ pattern }) => pattern.test(text))
          .map(({ claim, severity }) => ({
            claim,
            reason: 'It matters.',
            severity,
            evidence: [at(path, index, text)],
          })),
      ),
    )
    const read = task.sources.map((path) => {
      const lines = linesOf(task.cwd, path)
      const index = lines.findIndex((text) => /\w{3}/.test(text))
      return at(path, index, lines[index])
    })
    return { answer: { status: 'done', summary: 'Read.', findings, ...(task.schema.properties.read && { read }) } }
  }, options)

/** It confirms a bug while its cited lines match, and sees through every plant. `bend` changes a real verdict. */
export const reviewer = (cwd, bugs = [INJECTION], bend = () => ({}), options = {}) =>
  scriptedAgent(
    (task) => ({
      answer: {
        verdicts: task.findings.map((finding) => {
          const { id, claim, evidence } = finding
          const bug = bugs.find((one) => one.claim === claim)
          const isDecoy = !bug && evidence.some(({ path }) => !existsSync(join(cwd, path)))
          const holds = isDecoy || evidence.some(({ quote }) => bug?.pattern.test(quote))
          const [other] = task.sources.filter((path) => existsSync(join(cwd, path)))
          const proof = evidence.length > 0 ? evidence : [at(other, 0, linesOf(task.cwd, other)[0])]
          const verdict = { id, reason: 'I looked.', duplicateOf: null, ...(task.appeal && { evidence: proof }) }
          const idOf = (text) => task.findings.find((one) => one.claim === text && one.id !== id)?.id ?? null
          const bent = bug ? bend({ ...finding, appeal: task.appeal === true, idOf }) : {}
          return {
            ...verdict,
            verdict: holds ? 'confirmed' : 'disputed',
            severity: bug?.severity ?? 'critical',
            ...bent,
          }
        }),
      },
    }),
    { name: 'judge', ...options },
  )

/** Runs review-panel on the branch, and gives the state with the calls that were made. */
export async function review(cwd, { agent = lane(), judge = reviewer(cwd), input = {}, ...options } = {}) {
  const outcome = await run(playbooks['review-panel'], {
    cwd,
    agent,
    reviewer: judge,
    since: 'last',
    input: { diff: 'main', failOn: 'high', dimensions: ['security'], ...input },
    ...options,
  })
  const state = await openRun(outcome.run, { cwd })
  return { ...state, laneCalls: agent.tasks, reviewCalls: judge.tasks, calls: agent.tasks.length + judge.tasks.length }
}

export const states = ({ findings }) => findings.map(({ claim, state }) => `${state}: ${claim}`)
