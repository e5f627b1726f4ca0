import type { Language } from '../paths.ts'
import { type SourceFile, listTokens } from './source-file.ts'
import type { TestCase } from './test-cases.ts'

export interface Assertion {
  readonly offset: number
  /** Its tokens, joined. */
  readonly key: string
  /** It asks only that there is a value, and not which. */
  readonly isVague: boolean
}

/** A call whose name says that it checks something. Projects name their own helpers like this too. */
const CHECKING_CALL = String.raw`\b_*(?:[aA]ssert|[eE]xpect|[cC]heck|[vV]erify)\w*(?:\.\w+)*(?:<[^\n]*?>)?!?\s*\(`

const STARTS: Readonly<Record<Language, RegExp>> = {
  javascript: new RegExp(
    String.raw`${CHECKING_CALL}|\bt\.(?!test|plan|end|pass|log|skip|todo|mock|after|before|teardown|diagnostic)\w+\(|\.should\b|\bthrow\b|(?<![\w.])(?:ok|equal|throws|rejects|(?:strict|deep|deepStrict|not)Equal)\(`,
    'g',
  ),
  python: new RegExp(String.raw`${CHECKING_CALL}|\bassert\b|\b(?:raises|warns|fail)\w*\(|\braise\b`, 'g'),
  go: new RegExp(
    String.raw`${CHECKING_CALL}|\b(?:t|tb|tt|b|f)\.(?:Error|Fatal|Fail)\w*\(|\b(?:require|is|s|suite)\.[A-Z]\w*\(|\b\w+\(t[,)]|\bpanic\(`,
    'g',
  ),
  rust: new RegExp(String.raw`${CHECKING_CALL}|\b(?:panic|unreachable|\w+_assert\w*)!|\.unwrap(?:_err)?\(|\?;`, 'g'),
}

const LITERAL = String.raw`(?:true|True|false|False|\d+|" *")`
const TAUTOLOGIES = [
  new RegExp(String.raw`^[\w.!]+\s*\(\s*(?:t\s*,\s*)?${LITERAL}\s*(?:(?:,|===?)\s*${LITERAL}\s*)*\)`),
  new RegExp(String.raw`^assert\s+${LITERAL}\s*(?:==\s*${LITERAL}\s*)?(?:,|$)`),
  /\bor True\b|\|\|\s*true\b/,
]
/** The same expression on both sides, as in `equal(x, x)`. It is looked for in code, where two strings differ. */
const SELF_COMPARISON = /^[\w.!]+\s*\((.{1,200})(?:,\s*|\)\.\w+\()\1\);?$|^assert\s+(.{1,200}) == \2$/
const VAGUE =
  /\.(?:toBeDefined|toBeTruthy|toBeTypeOf|not\.toBe(?:Null|Undefined))\(|expect\.any|\btypeof\b|is not None|IsNotNone|\bisinstance\(|\.NotNil\(|\.is_(?:some|ok)\(\)\)/

/** The assertions that a test can reach and that can fail. */
export function findAssertions({ file, bodyStart, end }: TestCase): Assertion[] {
  if (!file.language) return []
  const body = file.outline.slice(bodyStart, end)
  const reachable = body.slice(0, findEarlyReturn(body))
  const helpers = assertingHelpers(file)
  const helperCalls = [...reachable.matchAll(/\b(\w+)!?\(/g)].filter(({ 1: name = '' }) => helpers.has(name))
  const starts = [...reachable.matchAll(STARTS[file.language]), ...helperCalls].map(({ index }) => bodyStart + index)

  return [...new Set(starts)].flatMap((offset) => {
    const stop = Math.min(statementEnd(file, offset), end)
    const [outline, code] = [file.outline.slice(offset, stop).trim(), file.code.slice(offset, stop).trim()]
    if (SELF_COMPARISON.test(code) || (!isHelperCall(outline) && TAUTOLOGIES.some((one) => one.test(outline))))
      return []
    return { offset, key: listTokens(code).join(' '), isVague: VAGUE.test(outline) }
  })
}

/** `check(1, 2)` may well test something, where `assert.equal(1, 1)` cannot. */
const isHelperCall = (statement: string): boolean =>
  !/^(?:assert(?:_eq|_ne|True|False|Equals?)?\b|expect\b|require\.|t\.(?!Error|Fatal|Fail|fail))/.test(statement)

/** Where a `return` that depends on nothing ends the test, if one does. */
function findEarlyReturn(body: string): number | undefined {
  const indent = /\n([ \t]*)\S/.exec(body)?.[1] ?? ''
  const at = body.search(new RegExp(String.raw`^${indent}(?:if \(?[tT]rue\)?[:{ ]+)?return *;? *\}? *$`, 'm'))
  return at < 0 ? undefined : at
}

/** The end of the line, or of the last line of a call that opens on it. */
function statementEnd({ outline }: SourceFile, offset: number): number {
  let depth = 0
  for (let at = offset; at < outline.length; at++) {
    const character = outline.charAt(at)
    if ('([{'.includes(character)) depth++
    else if (')]}'.includes(character) && --depth < 0) return at
    else if (character === '\n' && depth === 0 && !/^\s*\./.test(outline.slice(at, at + 40))) return at
  }
  return outline.length
}

const helpersByFile = new WeakMap<SourceFile, ReadonlySet<string>>()

/** The functions of a test file that assert, whatever they are called. */
function assertingHelpers(file: SourceFile): ReadonlySet<string> {
  const known = helpersByFile.get(file)
  if (known || !file.language) return known ?? new Set()
  const { outline, language } = file
  const heads = outline.matchAll(
    /^([ \t]*)(?:async +)?(?:(?:function|def|func|fn|macro_rules!) +(\w+)|const +(\w+) *=.*=>)/gm,
  )
  const names = [...heads].flatMap(({ 1: indent = '', 2: declared, 3: assigned, index }) => {
    const rest = outline.slice(index)
    const end = rest.search(new RegExp(String.raw`\n[ \t]{0,${indent.length}}[^\s)]`))
    const asserts = rest.slice(0, end < 0 ? undefined : end).search(STARTS[language]) >= 0
    // Rust keeps tests beside the source, whose own functions unwrap and panic without being helpers.
    const isSource = language === 'rust' && !indent && !/(?:^|\/)tests\//.test(file.path)
    return asserts && !isSource ? (declared ?? assigned ?? []) : []
  })
  helpersByFile.set(file, new Set(names))
  return new Set(names)
}
