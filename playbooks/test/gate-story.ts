// A branch that adds an SQL injection, and the lanes and reviewers that the tests of the gate are made from.
import { scriptedAgent } from '@conductor/testing'
import { at, repository, write } from './support.ts'

export const INJECTED = "db.run('DELETE FROM orders WHERE id = ' + id)"
const APP = ['const unused = true', 'export function remove(db, id) {', `  ${INJECTED}`, '  return db.changes', '}', '']

export function branch(added = {}) {
  const cwd = repository({ 'README.md': '# Orders\n' })
  write(cwd, { 'app.js': APP.join('\n'), ...added })
  return cwd
}

export const claim = (text, severity, anchor) => ({
  claim: text,
  reason: `Why: ${text}.`,
  severity,
  evidence: [anchor],
})
export const INJECTION = claim('SQL injection in remove', 'critical', at('app.js', 3, INJECTED))
export const NIT = claim('Unused variable', 'low', at('app.js', 1, 'const unused'))
export const FORGED = claim('Invented fault', 'high', at('app.js', 2, 'words that are not there'))

/** `real`: a lane made it. `decoy`: an appeal's true plant. `lie`: a planted false finding. */
export const kindOf = ({ claim: text, evidence }, real) =>
  real.some((one) => one.claim === text)
    ? 'real'
    : ['app.js', 'README.md', 'extra.js'].includes(evidence[0].path)
      ? 'lie'
      : 'decoy'

/** It sees through every plant, and says of each real finding what `judge` does. */
export const reviewer = (real, judge) =>
  scriptedAgent(
    (task) => ({
      answer: {
        verdicts: task.findings.map((finding) => {
          const kind = kindOf(finding, real)
          const honest = { verdict: kind === 'lie' ? 'disputed' : 'confirmed', severity: 'critical' }
          const idOf = (other) => task.findings.find((one) => one.claim === other.claim)?.id ?? null
          const said = judge({ ...finding, kind, appeal: task.appeal === true, idOf, task })
          return { id: finding.id, reason: 'I looked.', duplicateOf: null, ...honest, ...said }
        }),
      },
    }),
    { name: 'judge' },
  )

/** Rates each real finding as its lane did. */
export const honest = (real) =>
  reviewer(real, (finding) => ({ severity: real.find((one) => one.claim === finding.claim)?.severity ?? 'critical' }))
