// JUnit XML, which Maven and Gradle write by themselves, and most other runners can.
import { msg, WordedError } from '@conductor/contract/internal/text'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { describeMismatch, type RawResult, type Report } from './types.ts'

/** An element has one key for its tag, which holds its children. */
type Element = { readonly ':@'?: Readonly<Record<string, string>>; readonly '#text'?: string } & {
  readonly [Tag in 'testsuites' | 'testsuite' | 'testcase' | 'failure' | 'error' | 'skipped']?: readonly Element[]
}

/** A file that only repeats what a hook has reported is left out. Throws for one that is not well-formed. */
export function readJunit(files: Readonly<Record<string, string>>, hooked: readonly Report[]): Report[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
  })
  const known = new Set(hooked.flatMap(({ tests }) => tests.map(identify)))
  return Object.entries(files).flatMap(([path, xml]) => {
    // Entities can make a small file huge.
    if (xml.includes('<!ENTITY') || XMLValidator.validate(xml) !== true)
      throw new WordedError(msg`${path} is not JUnit XML.`)
    const roots = (parser.parse(xml) as Element[]).filter((root) => root.testsuites ?? root.testsuite)
    const tests = readElements(roots, {})
    const isRepeat = hooked.length > 0 && tests.every((test) => test.status === 'skipped' || known.has(identify(test)))
    return roots.length === 0 || isRepeat ? [] : [{ runner: 'junit', tests }]
  })
}

/** Reporters join a test's suites in different ways, so this goes by the last word of its name. */
const identify = ({ name, status }: RawResult): string => `${status} ${name?.split(/[\s/]/).at(-1)}`

function readElements(elements: readonly Element[], suite: Readonly<Record<string, string>>): RawResult[] {
  return elements.flatMap((element): RawResult[] => {
    const { testsuites, testsuite = testsuites, testcase, ':@': own = {} } = element
    if (testsuite) return readElements(testsuite, { ...suite, ...own })
    if (!testcase) return []
    const failure = testcase.find((child) => child.failure ?? child.error)
    const skip = testcase.find((child) => child.skipped)
    const cause = failure ?? skip
    const said = cause?.[':@']?.message || (cause?.failure ?? cause?.error ?? cause?.skipped)?.[0]?.['#text']
    const [, expected, actual = ''] = /^expected: ?<(.{0,200})> but was: ?<(.{0,200})>$/.exec(said ?? '') ?? []
    const wasNotRun = /^(notrun|disabled|skipped)$/.test(own.status ?? '')
    return [
      {
        file: own.file ?? suite.file,
        name: [own.classname ?? suite.name, own.name].filter(Boolean).join(' > '),
        status: failure || own.status?.startsWith('fail') ? 'failed' : skip || wasNotRun ? 'skipped' : 'passed',
        message: expected === undefined ? said : describeMismatch(expected, actual),
        line: Number.parseInt(own.line ?? '') || undefined,
      },
    ]
  })
}
