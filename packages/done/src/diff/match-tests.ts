// Follows each test through a change, so that moving, renaming or formatting one is not taken for deleting it.
import { mapPaced } from '../syntax/pace.ts'
import { listTokens } from '../syntax/source-file.ts'
import { findTests, type TestCase } from '../syntax/test-cases.ts'
import { remember } from '../syntax/tree.ts'
import { findAlike, type Profile } from './likeness.ts'
import { type ChangedFile, mayHoldTests } from './types.ts'

export interface TestPair {
  readonly before: TestCase
  readonly after: TestCase
}

export interface MatchedTests {
  readonly pairs: readonly TestPair[]
  readonly removed: readonly TestCase[]
  readonly added: readonly TestCase[]
}

const readHead = ({ file, start, nameAt }: TestCase): string => listTokens(file.code.slice(start, nameAt)).join(' ')
const readBody = remember(({ file, bodyStart, end }: TestCase): string =>
  listTokens(file.code.slice(bodyStart, end)).join(' '),
)

/** All of a test but its name. */
export const listTestTokens = (test: TestCase): string[] =>
  `${readHead(test)} ${readBody(test)}`.split(' ').filter(Boolean)

export const isEdited = ({ before, after }: TestPair): boolean =>
  readBody(before) !== readBody(after) || readHead(before) !== readHead(after)

const readFullName = ({ file, suites, name }: TestCase): string => [file.path, ...suites, name].join('\0')

/** From the surest sign that two tests are the same one to the weakest. */
const KEYS: readonly ((test: TestCase) => string)[] = [
  (test) => `${readFullName(test)}\0${readBody(test)}`,
  (test) => `${test.file.path}\0${test.name}\0${readBody(test)}`,
  (test) => `${test.name}\0${readBody(test)}`,
  readBody,
  readFullName,
  (test) => `${test.file.path}\0${test.name}`,
  (test) => test.name,
]

export async function matchTests(files: readonly ChangedFile[]): Promise<MatchedTests> {
  const listTests = async (side: 'before' | 'after'): Promise<Set<TestCase>> =>
    new Set((await mapPaced(files.filter(mayHoldTests), ({ [side]: file }) => (file ? findTests(file) : []))).flat())
  const [removed, added] = [await listTests('before'), await listTests('after')]
  const pairs: TestPair[] = []
  const pair = (before: TestCase, after: TestCase | undefined): void => {
    if (!after || !removed.has(before) || !added.has(after)) return
    pairs.push({ before, after })
    removed.delete(before)
    added.delete(after)
  }
  const isOpen = (): boolean => removed.size > 0 && added.size > 0

  for (const key of KEYS) {
    if (!isOpen()) break
    const candidates = new Map<string, TestCase[]>()
    await mapPaced([...added].toReversed(), (test) => {
      const text = key(test)
      if (!candidates.get(text)?.push(test)) candidates.set(text, [test])
    })
    await mapPaced(removed, (before) => pair(before, candidates.get(key(before))?.pop()))
  }
  if (isOpen()) {
    const candidates = await mapPaced(
      [...added].filter(({ isScript }) => !isScript),
      toProfile,
    )
    await mapPaced(await findAlike(await mapPaced(removed, toProfile), candidates), ({ before, after }) =>
      pair(before, after),
    )
  }
  return { pairs, removed: [...removed], added: [...added] }
}

function toProfile(test: TestCase): Profile {
  const words = test.name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
  return {
    test,
    body: new Set(listTestTokens(test).map((token, at, tokens) => `${tokens[at - 1]} ${token}`)),
    name: new Set(words?.filter((word) => word !== 'test')),
  }
}
