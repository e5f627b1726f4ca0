import { type SourceFile, listTokens } from '../syntax/source-file.ts'
import { findTestModule } from '../syntax/test-cases.ts'
import type { ChangedFile } from './types.ts'

const DECLARATIONS = [
  /\b(?:function\*?|class|def|fn|struct|enum|trait|interface|type|macro_rules!) +(\w+)/g,
  /^func +(?:\([^)]*\) *)?(\w+)/gm,
  /^(?:export +|pub +)?(?:const|let|var|static) +(\w+)/gm,
  /\bexports\.(\w+) *=/g,
  // A method of a JavaScript class.
  /^[ \t]+(?:(?:static|async|get|set|public) +)*(?!if|for|while|switch|catch|function|constructor)(\w+)\(.*\).* \{$/gm,
]

/** The functions, types and constants that the change takes out of the source. Their tests may go with them. */
export function removedNames(files: readonly ChangedFile[]): Set<string> {
  const sources = files.filter(({ isTest }) => !isTest)
  const remaining = new Set(sources.flatMap(({ after }) => listTokens(withoutTests(after))))
  const declared = sources.flatMap(({ before }) => {
    const outline = withoutTests(before)
    return DECLARATIONS.flatMap((pattern) => [...outline.matchAll(pattern)].map(({ 1: name = '' }) => name))
  })
  return new Set(declared).difference(remaining)
}

function withoutTests(file: SourceFile | undefined): string {
  if (!file?.language) return ''
  const tests = findTestModule(file)
  return tests ? file.outline.slice(0, tests.start) + file.outline.slice(tests.end) : file.outline
}
