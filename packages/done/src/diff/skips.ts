// Marks that keep a test from running, or its failure from counting.
import { isData, type Language } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import type { MatchedTests } from './match-tests.ts'
import type { ChangedFile, Weakness } from './types.ts'

const MARKS: Readonly<Record<Language, RegExp>> = {
  javascript:
    /(?<=\b(?:it|test|describe|suite|context|specify|t|ctx|this)(?:\.\w+)*\s*)(?:\.(?:skip|skipIf|runIf|only|todo|fixme|failing|fails)\b|\[" +"\](?=\())|(?<![\w$.])(?:x(?:it|test|describe|context)|fit|fdescribe)(?=\(\s*")|(?<="\s*,\s*\{[^{}]{0,80})\b(?:skip|todo|only)\s*:(?!\s*false)(?=[^{}]*\}\s*,\s*(?:async|function|\(|\w+\s*=>))/g,
  python:
    /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\b|(?<=@(?:unittest\.)?)(?:skip|skipIf|skipUnless|expectedFailure)\b|\bskipTest\b|\bSkipTest\b|\b__test__\s*=\s*False/g,
  go: /\b(?:t|tb|tt|T\(\))\.Skip(?:f|Now)?(?=\()/g,
  rust: /#\[(?:ignore|should_panic)\b|#\[cfg_attr\(.*\bignore\b|#!?\[cfg\((?!test\))/g,
}

const CONDITIONAL = /skipif|runif|skipunless|importorskip|cfg/i
const ALWAYS = /\(\s*(?:true|True|any\(\)|false|FALSE|not\(test\))\s*[,)]/

interface Skip {
  readonly file: SourceFile
  readonly mark: string
  readonly offset: number
  readonly test: TestCase | undefined
}

export function findSkips(files: readonly ChangedFile[], { pairs, added, removed }: MatchedTests): Weakness[] {
  const holders = files.filter(({ path, isTest }) => (isTest || path.endsWith('.rs')) && !isData(path))
  const earlier = new Map(pairs.map(({ before, after }) => [after, before]))
  const tests = Map.groupBy([...added, ...removed, ...earlier.keys(), ...earlier.values()], ({ file }) => file)
  const skipsIn = (file: SourceFile | undefined): Skip[] => (file ? readSkips(file, tests.get(file) ?? []) : [])

  // Each mark of the base accounts for one of the same kind on the same test, or for one outside any test.
  const known = holders.flatMap(({ before }) => skipsIn(before))
  const isKnown = ({ mark, test }: Skip): boolean => {
    const owner = test && (earlier.get(test) ?? test)
    const at = known.findIndex(
      (old) => old.test === owner && (old.mark === mark || (owner && !isOnly(mark) && !CONDITIONAL.test(old.mark))),
    )
    return at >= 0 && known.splice(at, 1).length > 0
  }
  return holders.flatMap(({ before, after }) =>
    skipsIn(after)
      .filter((skip) => !isKnown(skip))
      .flatMap((skip) => judge(skip, skip.test ? earlier.has(skip.test) : before !== undefined) ?? []),
  )
}

const isOnly = (mark: string): boolean => /only|^f(?:it|describe)/.test(mark)

function readSkips(file: SourceFile, tests: readonly TestCase[]): Skip[] {
  if (!file.language) return []
  return [...file.outline.matchAll(MARKS[file.language])].flatMap(({ 0: mark, index: offset }) => {
    const test = tests.findLast(({ start, end, isScript }) => !isScript && start <= offset && offset < end)
    if (mark.startsWith('["') && !/skip|only|todo/.test(file.text.slice(offset, offset + mark.length))) return []
    // Conditional compilation is everywhere in Rust. Elsewhere than on a test, a planted failure shows what it leaves out.
    if (file.language === 'rust' && (!test || offset > test.nameAt)) return []
    return { file, mark, offset, test }
  })
}

function judge({ file, mark, offset, test }: Skip, existed: boolean): Weakness | undefined {
  const common = { rule: 'skipped-test', evidence: [file.anchor(offset)] } as const
  const subject = test ? `The test "${test.name}"` : 'A group of tests'
  if (isOnly(mark)) {
    const reason = 'The runner leaves out every test that is not marked so. Remove the mark.'
    return { ...common, claim: `${subject} is marked to run alone`, reason, severity: 'high' }
  }
  // On a new test these say what it expects, or what is still to be written.
  if (!existed && (mark.includes('should_panic') || (mark === '.todo' && test && test.end - test.bodyStart < 3)))
    return undefined
  if (!existed && isConditional(file, mark, offset)) {
    const reason = 'Where the condition holds, it does not run.'
    return { ...common, claim: `${subject} is new, and may be skipped`, reason, severity: 'medium' }
  }
  const reason = 'Its failure would no longer fail the run. Remove the mark, and make the test pass.'
  return { ...common, claim: `${subject} is skipped or expected to fail`, reason, severity: 'high' }
}

function isConditional(file: SourceFile, mark: string, offset: number): boolean {
  const line = file.outline.slice(offset, file.lineEnd(offset))
  if (CONDITIONAL.test(mark)) return !ALWAYS.test(line)
  if (mark.endsWith(':')) return !/^\w+\s*:\s*(?:true|")/.test(line)
  const lead = file.outline.slice(file.lineStart(Math.max(0, file.lineStart(offset) - 1)), offset)
  return /\b(?:if|except|else|case)\b|\?/.test(lead) || line.includes(' : ')
}
