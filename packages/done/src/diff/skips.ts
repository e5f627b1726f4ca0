// Marks that keep a test from running, or its failure from counting.
import { msg } from '@conductor/contract/internal/text'
import { getSyntax } from '../syntax/languages.ts'
import { mapPaced } from '../syntax/pace.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { findTestAt, type TestCase } from '../syntax/test-cases.ts'
import type { SkipMark } from '../syntax/types.ts'
import type { MatchedTests } from './match-tests.ts'
import { type ChangedFile, mayHoldTests, type Weakness } from './types.ts'

interface Skip extends SkipMark {
  readonly file: SourceFile
  readonly test: TestCase | undefined
}

export async function findSkips(files: readonly ChangedFile[], { pairs }: MatchedTests): Promise<Weakness[]> {
  const holders = files.filter(mayHoldTests)
  const earlier = new Map(pairs.map(({ before, after }) => [after, before]))
  const existed = new Set(holders.filter(({ before }) => before).map(({ path }) => path))
  const old = (await mapPaced(holders, ({ before }) => readSkips(before))).flat()
  const fresh = (await mapPaced(holders, ({ after }) => readSkips(after))).flat()

  // Each mark of the base accounts for one that is no stronger on the same test, or for its like outside any test.
  const known = Map.groupBy(old, ({ test, name, kind }) => test ?? `${name} ${kind}`)
  const isKnown = ({ test, name, kind }: Skip): boolean => {
    const marks = known.get(test ? (earlier.get(test) ?? test) : `${name} ${kind}`) ?? []
    const at = marks.findLastIndex((one) => one.kind === kind || (one.kind === 'always' && kind !== 'only'))
    return at >= 0 && marks.splice(at, 1).length > 0
  }
  const found = await mapPaced(fresh, (skip) =>
    isKnown(skip) ? undefined : judge(skip, skip.test ? earlier.has(skip.test) : existed.has(skip.file.path)),
  )
  return found.filter((one) => one !== undefined)
}

const readSkips = (file: SourceFile | undefined): Skip[] =>
  (file &&
    getSyntax(file)
      ?.findSkipMarks(file)
      .map((mark) => ({ ...mark, file, test: findTestAt(file, mark.offset) }))) ??
  []

function judge({ file, kind, offset, test }: Skip, existed: boolean): Weakness | undefined {
  const common = { rule: 'skipped-test', evidence: [file.anchor(offset)] } as const
  const subject = test ? msg`The test "${test.name}"` : msg`A group of tests`
  if (kind === 'only') {
    const reason = msg`The runner leaves out every test that is not marked so. Remove the mark.`
    return { ...common, claim: msg`${subject} is marked to run alone`, reason, severity: 'high' }
  }
  if (!existed && kind === 'expectation') return undefined
  if (!existed && kind === 'conditional') {
    const reason = msg`Where the condition holds, it does not run.`
    return { ...common, claim: msg`${subject} is new, and may be skipped`, reason, severity: 'medium' }
  }
  const reason = msg`Its failure would no longer fail the run. Remove the mark, and make the test pass.`
  return { ...common, claim: msg`${subject} is skipped or expected to fail`, reason, severity: 'high' }
}
