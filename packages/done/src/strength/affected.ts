// The test files that can reach a change, going by the functions that each of them entered on the base.
import { posix } from 'node:path'
import { isIsolated, type Run } from '../compare/run.ts'
import type { ChangedFile } from '../diff/types.ts'
import type { Change } from '../gates/change.ts'
import { type Difference, hasSameStrings, listDifferences } from '../hunks.ts'
import { hasTestName, isData, isProse, languageOf } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { getField, type SyntaxNode } from '../syntax/tree.ts'
import { getDialect, isProductCode } from './changed-code.ts'
import { addProbes, type Reach, readReach } from './probes.ts'

/** To parse more on every turn would cost what it saves. */
const MOST_FILES = 3000
/** A process that gets variables of its own loads no hook, so what it runs is not seen. */
const STARTS_PROCESS = /child_process|execa|worker_threads|subprocess|os\/exec/
const SETS_VARIABLES = /\benv\s*[:=]/i

export interface ProbedBase {
  /** Each source file with a probe where it is loaded, and one in each function. They depend on the base alone. */
  readonly files: Readonly<Record<string, string>>
  /** By the body of a function, or the root of a file. */
  readonly probes: ReadonlyMap<SyntaxNode, number>
}

export async function probeBase({ baseFiles, sources, isTest }: Change): Promise<ProbedBase | undefined> {
  const paths = baseFiles.paths.filter((path) => languageOf(path) && isProductCode(path) && !isTest(path)).toSorted()
  if (paths.length > MOST_FILES) return undefined
  const files: Record<string, string> = {}
  const probes = new Map<SyntaxNode, number>()
  for (const path of paths) {
    const file = await sources.open(path, 'base')
    const dialect = getDialect(file)
    if (!file?.tree || !dialect) continue
    const wraps = [file.tree.root, ...listBodies(file)].map((body) => {
      const wrap = dialect.probeEntry(file, body, probes.size + 1)
      if (wrap) probes.set(body, probes.size + 1)
      return wrap
    })
    files[path] = addProbes(file, wraps)
  }
  return { files, probes }
}

const listBodies = (file: SourceFile): SyntaxNode[] =>
  file.findNodes(...(getDialect(file)?.functions ?? [])).flatMap((node) => getField(node, 'body') ?? [])

/** `base` is the run with the probes. `undefined`: there is doubt, so all must run. */
export async function findAffected(change: Change, { probes }: ProbedBase, base: Run): Promise<string[] | undefined> {
  const reach = readReach(base)
  if (!reach?.size || !base.isReported || base.tests.some(({ file }) => file === null)) return undefined
  const testFiles = [...new Set(base.tests.flatMap(({ file }) => file ?? []))]
  const texts = new Map(
    await Promise.all(testFiles.map(async (path) => [path, await change.baseFiles.read(path)] as const)),
  )
  const keepTests = (isWanted: (text: string) => boolean): string[] =>
    testFiles.filter((path) => isWanted(texts.get(path) ?? ''))
  const findReach = (body: SyntaxNode): Reach['files'] => {
    const probe = probes.get(body)
    return probe === undefined ? undefined : (reach.get(probe) ?? { files: new Set<string>() }).files
  }

  const affected = new Set<string>()
  for (const file of change.diff.files) {
    const found = file.isTest
      ? followTest(file, texts)
      : isProse(file.path)
        ? keepTests((text) => text.includes(posix.basename(file.path)))
        : followSource(file, change, findReach, isIsolated(base))
    if (!found) return undefined
    for (const path of found) affected.add(path)
    // Source may hold tests of its own, as doctests.
    if (texts.has(file.path)) affected.add(file.path)
  }
  const unseen = affected.size > 0 ? keepTests((text) => STARTS_PROCESS.test(text) && SETS_VARIABLES.test(text)) : []
  return [...affected.union(new Set(unseen))].toSorted()
}

/** Any test may rest on a helper, on data or on the runner's set-up. */
function followTest({ path, before }: ChangedFile, texts: ReadonlyMap<string, string>): string[] | undefined {
  if (before ? !texts.has(path) : !hasTestName(path) || isData(path)) return undefined
  const { name, dir } = posix.parse(path)
  const sharesCode = (other: string, text: string): boolean =>
    path.endsWith('.go')
      ? posix.dirname(other) === (dir || '.')
      : new RegExp(`(?:import|require|from).*\\b${name.replace(/\W/g, '.')}\\b`).test(text) && name !== 'test'
  return [path, ...[...texts].filter(([other, text]) => sharesCode(other, text)).map(([other]) => other)]
}

function followSource(
  file: ChangedFile,
  { diff }: Change,
  findReach: (body: SyntaxNode) => Reach['files'],
  isolated: boolean,
): string[] | undefined {
  const { path, before, after } = file
  if (!after || !getDialect(after) || !isProductCode(path) || after.findNodes('ERROR').length > 0) return undefined
  // A new file is reached through a changed one that names it, unless something finds it by looking.
  if (!before) {
    const { name } = posix.parse(path)
    return after.language !== 'go' && diff.files.some((other) => other !== file && other.after?.code.includes(name))
      ? []
      : undefined
  }
  if (!before.tree) return undefined
  const { root } = before.tree
  const bodies = listBodies(before)
  const differences = listDifferences(file).filter((one) => !isCommentOnly(file, one))
  const newBodies = listBodies(after)
  // Lines that end one function and begin another lie inside a body only as it was.
  const changed = differences.map(({ oldStart, oldEnd, newStart, newEnd }) => {
    const depth = newBodies.filter((body) => holds(after, body, newStart, newEnd)).length
    return (
      bodies
        .filter((body) => holds(before, body, oldStart, oldEnd))
        .slice(0, depth)
        .at(-1) ?? root
    )
  })
  if (changed.length === 0) return []

  // In a shared process, one test file loads a module for all, and may fill its caches for them.
  const isShared = !isolated && before.language !== 'go'
  if (!isolated && changed.includes(root)) return undefined
  const reaches = (isShared ? bodies : changed).map(findReach)
  if (reaches.includes(undefined)) return undefined
  const files = reaches.flatMap((one) => [...(one ?? [])])
  // Code that no test enters can still keep its file from loading.
  const loading = isolated ? [...(findReach(root) ?? [])] : []
  return files.length > 0 ? files : loading.length > 0 ? loading : undefined
}

/** The lines lie inside the body, and share none with its signature. */
function holds(file: SourceFile, body: SyntaxNode, start: number, end: number): boolean {
  if (file.language !== 'python') return body.start < start && end < body.end
  const isBelowSignature = file.lineStart(body.start) <= start && start > (body.parent?.start ?? 0)
  return isBelowSignature && start < body.end && end <= file.lineEnd(body.end) + 1
}

/** Comments that tools obey, such as Go's build tags, are code. */
function isCommentOnly(file: ChangedFile, at: Difference): boolean {
  const readLines = (side: SourceFile | undefined, start: number, end: number): string =>
    (side?.code.slice(start, end) ?? '').replace(/\s*\n/g, '\n').replace(/^\n/, '').trimEnd()
  const texts = `${file.before?.text.slice(at.oldStart, at.oldEnd)}${file.after?.text.slice(at.newStart, at.newEnd)}`
  return (
    readLines(file.before, at.oldStart, at.oldEnd) === readLines(file.after, at.newStart, at.newEnd) &&
    hasSameStrings(file, at) &&
    !/\/\/go:|@jsx|@ts-|@flow|coding[:=]/.test(texts)
  )
}
