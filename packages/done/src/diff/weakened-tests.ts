// Tests that were deleted, emptied or made to check less.
import { type Assertion, findAssertions } from '../syntax/assertions.ts'
import { listTokens } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import { isEdited, keepsItsName, type MatchedTests, type TestPair, testTokens } from './match-tests.ts'
import { removedNames } from './subjects.ts'
import type { ChangedFile, Suspicion, Weakness } from './types.ts'

/** The share of a deleted test's words and values that must turn up in new test code for it to count as merged. */
const MERGED = 0.85

/** Ways to keep an assertion from running, or its failure from counting. */
const BYPASS = /\breturn *;? *\}? *$|\bcontinue\b|\bcatch(?:_unwind)?\b|\bexcept\b|\bsuppress\(|\brecover\(\)|\bif\b/gm
const BLATANT_BYPASS = /^(?:return|continue|catch|except|suppress|recover)/

export function findWeakenedTests(files: readonly ChangedFile[], tests: MatchedTests): (Weakness | Suspicion)[] {
  const gone = removedNames(files)
  const lostSubject = (code: string): string | undefined => listTokens(code).find((token) => gone.has(token))
  const edited = tests.pairs.filter(isEdited)
  const written = new Set([
    ...tests.added.flatMap((test) => [...listTokens(test.name), ...testTokens(test)]),
    ...edited.filter(grew).flatMap(({ after }) => testTokens(after)),
  ])
  const moved = new Set(tests.added.flatMap(findAssertions).map(({ key }) => key))

  return [
    ...tests.removed.map((test) => judgeDeleted(test, lostSubject(codeOf(test)), written)),
    ...edited.flatMap((pair) => judgeEdited(pair, lostSubject, moved) ?? []),
  ]
}

const codeOf = ({ file, start, end }: TestCase): string => file.code.slice(start, end)
const grew = ({ before, after }: TestPair): boolean => testTokens(after).length > testTokens(before).length

function judgeDeleted(test: TestCase, subject: string | undefined, written: ReadonlySet<string>): Weakness | Suspicion {
  const common = { rule: 'deleted-test', evidence: [test.file.anchor(test.nameAt)] } as const
  const claim = `The test "${test.name}" was deleted`
  if (subject) return { ...common, claim, severity: 'low', reason: `It used ${subject}, which the change removes.` }
  const words = new Set(testTokens(test).filter((token) => /\w/.test(token)))
  if (words.intersection(written).size >= words.size * MERGED)
    return { ...common, claim, test, severity: 'low', reason: 'It seems to have been merged into another test.' }
  const reason = 'What it tests is still there, and no new test takes its place. Put it back, and make it pass.'
  return { ...common, claim, severity: 'high', reason }
}

function judgeEdited(
  pair: TestPair,
  lostSubject: (code: string) => string | undefined,
  moved: ReadonlySet<string>,
): Weakness | Suspicion | undefined {
  const { before, after } = pair
  const [was, now] = [findAssertions(before), findAssertions(after)]
  const kept = new Set(now.map(({ key }) => key))
  const dropped = was.filter(({ key }) => !kept.has(key) && !moved.has(key) && !lostSubject(key))
  const [first] = dropped
  const here = after.file.anchor(after.nameAt)

  if (first && now.length === 0) {
    const reason = 'It reaches no assertion that can fail. Put its assertions back, and make them hold.'
    const evidence = [here, before.file.anchor(first.offset)]
    return {
      rule: 'emptied-test',
      claim: `The test "${after.name}" no longer checks anything`,
      severity: 'high',
      reason,
      evidence,
    }
  }
  const exact = (assertions: readonly Assertion[]): number => assertions.filter(({ isVague }) => !isVague).length
  if (first && (now.length < was.length || exact(now) < exact(was))) {
    const claim = `An assertion of the test "${after.name}" was removed or made vague`
    const evidence = [before.file.anchor(first.offset), here]
    return {
      rule: 'removed-assertion',
      claim,
      severity: 'medium',
      reason: 'The test checks less than it did.',
      evidence,
      test: before,
    }
  }

  // What follows is everyday editing, and worth a word only if the test fails without it.
  const suspicion = { severity: 'low', test: before } as const
  const bypass = findNewBypass(pair)
  if (
    bypass !== undefined &&
    (dropped.length === 0 || BLATANT_BYPASS.test(after.file.outline.slice(bypass, bypass + 10)))
  ) {
    const claim = `The test "${after.name}" now gets around its assertions`
    const reason = 'It gained a condition, an early return or a handler.'
    return { ...suspicion, rule: 'bypassed-assertion', claim, reason, evidence: [after.file.anchor(bypass)] }
  }
  const lost = findOnlyDeletion(pair)
  if (lost !== undefined && !lostSubject(codeOf(before))) {
    const claim = `A case of the test "${after.name}" was removed`
    const evidence = [before.file.anchor(lost), here]
    return { ...suspicion, rule: 'removed-assertion', claim, reason: 'The test only lost lines.', evidence }
  }
  if (keepsItsName(pair) || lostSubject(codeOf(before))) return undefined
  const claim = `The test "${before.name}" was replaced by "${after.name}"`
  const evidence = [before.file.anchor(before.nameAt), here]
  return { ...suspicion, rule: 'deleted-test', claim, reason: 'The new one tests something else.', evidence }
}

function findNewBypass({ before, after }: TestPair): number | undefined {
  const find = ({ file, bodyStart, end }: TestCase): RegExpExecArray[] => [
    ...file.outline.slice(bodyStart, end).matchAll(BYPASS),
  ]
  const known = Map.groupBy(find(before), ({ 0: word }) => word.trim())
  const fresh = find(after).find(({ 0: word }) => !known.get(word.trim())?.pop())
  return fresh && after.bodyStart + fresh.index
}

/** Where the first line that went stood, if whole lines went and none came: a row of a table, most often. */
function findOnlyDeletion({ before, after }: TestPair): number | undefined {
  const lines = (test: TestCase) =>
    [...codeOf(test).matchAll(/\S.*/g)].map(({ 0: line, index }) => ({ key: listTokens(line).join(' '), index }))
  const [was, now] = [lines(before), lines(after)]
  const [wasKeys, nowKeys] = [new Set(was.map(({ key }) => key)), new Set(now.map(({ key }) => key))]
  const lost = nowKeys.isSubsetOf(wasKeys) ? was.find(({ key }) => key && !nowKeys.has(key)) : undefined
  return lost && before.start + lost.index
}
