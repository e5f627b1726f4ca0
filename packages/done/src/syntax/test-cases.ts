// Finds the tests in a file by their outline. No parser is needed, and a file that does not compile is still read.
import { hasTestName, type Language } from '../paths.ts'
import type { SourceFile } from './source-file.ts'

export interface TestCase {
  readonly file: SourceFile
  readonly name: string
  /** Where it begins, with its decorators or attributes. */
  readonly start: number
  /** Where its name stands. */
  readonly nameAt: number
  /** Where what follows the name begins. */
  readonly bodyStart: number
  readonly end: number
  /** The file has no runner's tests: it is a script that asserts, and so one test as a whole. */
  readonly isScript?: true
}

const FINDERS: Readonly<Record<Language, (file: SourceFile) => TestCase[]>> = {
  javascript: javascriptTests,
  python: pythonTests,
  go: goTests,
  rust: rustTests,
}

export function findTests(file: SourceFile): TestCase[] {
  if (!file.language) return []
  const tests = FINDERS[file.language](file)
  if (tests.length > 0 || !isScript(file)) return tests
  return [{ file, name: file.path, start: 0, nameAt: 0, bodyStart: 0, end: file.text.length, isScript: true }]
}

/** A file that exports is a helper of other tests. */
function isScript({ path, language, outline }: SourceFile): boolean {
  if (!hasTestName(path)) return false
  if (language === 'python') return /^assert\b/m.test(outline)
  return language === 'javascript' && /\bassert\b/.test(outline) && !/\bexports?\b/.test(outline)
}

const JS_TEST = /(?<![\w$.])(?:(?:t|tap|Deno|QUnit)\.test|[xf]?it|x?test|specify)((?:\s*\.\s*\w+|\[" *"\])*)\s*[("]/g
const NOT_A_TEST = /\.\s*(?:describe|before|after|extend|use|step|mock|set|info)/

function javascriptTests(file: SourceFile): TestCase[] {
  return [...file.outline.matchAll(JS_TEST)].flatMap(({ 0: call, 1: modifiers = '', index: start }) => {
    if (NOT_A_TEST.test(modifiers) || /\bfunction\s+$/.test(file.outline.slice(Math.max(0, start - 12), start)))
      return []
    let open = start + call.length - 1
    // `test.each(table)(name, …)` and its like are two calls.
    if (/\.(?:each|for|skipIf|runIf|if)\b/.test(modifiers))
      open = file.outline.indexOf('(', call.endsWith('"') ? open : file.closing(open))
    if (file.outline[open] !== '(') return []
    const end = file.closing(open)
    const title = /^\s*("[^"]*"|[\w$.]+(?=\s*,))/.exec(file.outline.slice(open + 1, end))
    if (!title?.[1]) return []
    const bodyStart = open + 1 + title[0].length
    const nameAt = bodyStart - title[1].length
    const name = file.text.slice(nameAt, bodyStart).replace(/^['"`]|['"`]$|\\(?=['"])/g, '')
    return { file, name, start, nameAt, bodyStart, end }
  })
}

function pythonTests(file: SourceFile): TestCase[] {
  const { outline } = file
  const classes = [...outline.matchAll(/^class\s+(\w+)(.*)/gm)]
  // A second definition of a name replaces the first, which then never runs.
  const byFullName = new Map<string, TestCase>()
  for (const { 0: head, 1: indent = '', 2: name = '', index } of outline.matchAll(
    /^([ \t]*)(?:async +)?def +(test\w*)/gm,
  )) {
    const owner = indent ? classes.findLast((one) => one.index < index) : undefined
    if (indent && !(owner && isCollected(owner, outline))) continue
    const bodyStart = index + head.length
    const signatureEnd = file.closing(bodyStart)
    const next = outline.slice(signatureEnd).search(new RegExp(String.raw`\n[ \t]{0,${indent.length}}[^\s")\]}]`))
    const end = next < 0 ? outline.length : signatureEnd + next
    const start = withLeadingLines(file, index, /^\s*@/)
    byFullName.set(`${owner?.index}.${name}`, { file, name, start, nameAt: bodyStart - name.length, bodyStart, end })
  }
  return [...byFullName.values()]
}

/** A runner takes a class by its name or its base. A mixin's tests run in the classes that inherit them. */
const isCollected = ({ 1: name = '', 2: rest = '' }: RegExpExecArray, outline: string): boolean =>
  /^Test|Mixin|Base/.test(name) ||
  /^\((?!\s*(?:object)?\s*\))/.test(rest) ||
  new RegExp(String.raw`[(,]\s*${name}\b`).test(outline)

function goTests(file: SourceFile): TestCase[] {
  if (!file.path.endsWith('_test.go')) return []
  const heads = file.outline.matchAll(/^func +(?:\([^)]*\) *)?((?:Test|Fuzz|Example)(?![a-z])\w*)/gm)
  return [...heads].filter(({ 1: name }) => name !== 'TestMain').map((head) => bracedTest(file, head, head.index))
}

function rustTests(file: SourceFile): TestCase[] {
  const heads = file.outline.matchAll(/#\[(?:\w+::)*(?:test|rstest|test_case)\b[^{};]*?\bfn +(\w+)/g)
  return [...heads].map((head) => bracedTest(file, head, withLeadingLines(file, head.index, /^\s*#\[/)))
}

function bracedTest(file: SourceFile, { 0: head, 1: name = '', index }: RegExpExecArray, start: number): TestCase {
  const bodyStart = index + head.length
  const open = file.outline.indexOf('{', bodyStart)
  return {
    file,
    name,
    start,
    nameAt: bodyStart - name.length,
    bodyStart,
    end: open < 0 ? bodyStart : file.closing(open),
  }
}

/** Goes back from `offset` over the decorators or attributes above it, each of which may span several lines. */
function withLeadingLines(file: SourceFile, offset: number, opener: RegExp): number {
  const lineStart = file.lineStart(offset)
  if (file.outline.slice(lineStart, offset).trim()) return offset
  let start = lineStart
  for (let end = start - 1, depth = 0; end > 0; end = file.lineStart(end) - 1) {
    const line = file.outline.slice(file.lineStart(end), end)
    depth += line.split(/[)\]]/).length - line.split(/[([]/).length
    if (depth > 0 || !line.trim()) continue
    if (!opener.test(line)) break
    start = file.lineStart(end)
  }
  return start
}

/** Where a Rust source file keeps its own tests. */
export function findTestModule(file: SourceFile): { readonly start: number; readonly end: number } | undefined {
  const found =
    file.language === 'rust' && /#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub\S* +)?mod +\w+\s*\{/.exec(file.outline)
  return found ? { start: found.index, end: file.closing(found.index + found[0].length - 1) } : undefined
}

/** The test in the source that a runner's result comes from. */
export function findTestCase(
  file: SourceFile,
  result: { name: string; line?: number | undefined },
): TestCase | undefined {
  const parts = result.name.replace(/\[.*\]$/, '').split(' > ')
  return findTests(file).find(({ name }) => parts.includes(name))
}
