// Tests that were emptied or made to check less. They still run and pass, so no report shows it.
import { msg } from '@conductor/contract/internal/text'
import { type Assertion, findAssertions, listCallees } from '../syntax/assertions.ts'
import { findImports } from '../syntax/languages.ts'
import { mapPaced } from '../syntax/pace.ts'
import { isEdited, type MatchedTests, type TestPair } from './match-tests.ts'
import type { FindLostSubject } from './subjects.ts'
import type { Weakness } from './types.ts'

export async function findWeakenedTests(
  { pairs, added }: MatchedTests,
  findLostSubject: FindLostSubject,
): Promise<Weakness[]> {
  const edited = (await mapPaced(pairs, (pair) => (isEdited(pair) ? [pair] : []))).flat()
  if (edited.length === 0) return []
  const moved = new Set((await mapPaced(added, findAssertions)).flat().map(({ key }) => key))
  const judge = (pair: TestPair): Weakness[] =>
    judgeEdited(pair, ({ key, node }) => moved.has(key) || findLostSubject(pair.before.file, node) !== undefined)
  return (await mapPaced(edited, judge)).flat()
}

function judgeEdited(pair: TestPair, isExplained: (assertion: Assertion) => boolean): Weakness[] {
  const { before, after } = pair
  const [was, now] = [findAssertions(before), findAssertions(after)]
  const countExact = (assertions: readonly Assertion[]): number => assertions.filter(({ isVague }) => !isVague).length
  if (now.length >= was.length && countExact(now) >= countExact(was)) return []
  const kept = new Set(now.map(({ key }) => key))
  const dropped = was.find((assertion) => !kept.has(assertion.key) && !isExplained(assertion))
  if (!dropped) return []

  const [here, there] = [after.file.anchor(after.nameAt), before.file.anchor(dropped.node.start)]
  if (now.length === 0 && !callsNewHelper(pair)) {
    const claim = msg`The test "${after.name}" no longer checks anything`
    const reason = msg`It reaches no assertion that can fail. Put its assertions back, and make them hold.`
    return [{ rule: 'emptied-test', severity: 'high', claim, reason, evidence: [here, there] }]
  }
  const claim = msg`An assertion of the test "${after.name}" was removed or made vague`
  const reason = msg`The test checks less than it did.`
  return [{ rule: 'removed-assertion', severity: 'medium', claim, reason, evidence: [there, here], test: before }]
}

const HELPER_MODULE = /helper|util|support|common|shared|(?:^|[^a-z])test(?:s|ing|kit)?(?:[^a-z]|$)/i
const RUNNER_MODULE = /^(?:node:|bun:|@jest\/|@playwright\/|testing$)/

/** The assertions may have moved into a helper in another file, which is not read. */
function callsNewHelper({ before, after }: TestPair): boolean {
  const known = new Set(listCallees(before))
  const fresh = new Set(listCallees(after).flatMap((callee) => (known.has(callee) ? [] : callee.replace(/[.:].*/, ''))))
  return findImports(after.file).some(
    ({ local, module }) => fresh.has(local) && HELPER_MODULE.test(module) && !RUNNER_MODULE.test(module),
  )
}
