// The statements that a change touches, and the functions that they are in.
import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import type { DiffReading } from '../diff/read-diff.ts'
import type { ChangedFile } from '../diff/types.ts'
import { type Hunk, splitHunks } from '../hunks.ts'
import { isCode, isData, type Language } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { getField, listAncestors, remember, type Span, type SyntaxNode } from '../syntax/tree.ts'
import type { Dialect } from './dialect.ts'
import { go } from './go.ts'
import { javascript } from './javascript.ts'
import { python } from './python.ts'

const DIALECTS: Partial<Record<Language, Dialect>> = { javascript, python, go }

/** Types and tool settings have no behaviour for a test to notice. */
const INERT = /\.(?:d\.[cm]?ts|pyi)$|\.config\.\w+$|(?:^|\/)(?:\.\w+rc\.[cm]?js|setup\.py|noxfile\.py|docs\/conf\.py)$/
const GENERATED_PATH = /\.min\.js$|_pb2(?:_grpc)?\.py$|\.pb\.go$/
const GENERATED_HEADER = /@generated\b|\bgenerated\b.*\bdo not (?:edit|modify)\b|\bauto-?generated\b/i
const HEADER_LENGTH = 600

/** A function with a name, with the callbacks in it, or else all of a file that lies outside any function. */
export interface Unit {
  /** As it stands in a sentence. */
  readonly name: Text
  readonly anchor: Anchor
}

export interface Statement {
  readonly file: SourceFile
  readonly node: SyntaxNode
  readonly unit: Unit
  /** Its changed lines, without those of the statements inside it. */
  readonly lines: readonly number[]
}

export interface ChangedSource {
  readonly file: ChangedFile
  readonly hunks: readonly Hunk[]
  /** `undefined`: its language is not one of ours, or it could not be parsed. */
  readonly statements: readonly Statement[] | undefined
}

export const getDialect = (file: SourceFile | undefined): Dialect | undefined =>
  file?.tree && file.language && DIALECTS[file.language]

export const isProductCode = (path: string): boolean => isCode(path) && !isData(path) && !INERT.test(path)

const saysGenerated = (file: SourceFile): boolean =>
  (file.tree?.comments ?? []).some((one) => one.start < HEADER_LENGTH && GENERATED_HEADER.test(file.read(one)))

/** A header that the change adds to a file that had none hides nothing. */
export const isGenerated = ({ path, before, after }: ChangedFile): boolean =>
  GENERATED_PATH.test(path) || [before, after].every((side) => !side || saysGenerated(side))

export const listChangedSources = remember(({ files }: DiffReading): ChangedSource[] =>
  files
    .filter((file) => !file.isTest && isProductCode(file.path) && !isGenerated(file))
    .map((file) => ({ file, hunks: splitHunks(file) }))
    .filter(({ hunks }) => hunks.length > 0)
    .map(({ file, hunks }) => ({
      file,
      hunks,
      statements: file.after ? findChangedStatements(file.after, hunks) : [],
    })),
)

export const listStatements = (diff: DiffReading): Statement[] =>
  listChangedSources(diff).flatMap(({ statements }) => statements ?? [])

/** The innermost statement at each offset, as an index into `nodes`. -1: there is none. -2: it is a type or an import. */
export const mapOwners = remember((file: SourceFile): { nodes: readonly SyntaxNode[]; owners: Int32Array } => {
  const dialect = getDialect(file)
  const nodes = dialect?.findStatements(file) ?? []
  const owners = new Int32Array(file.text.length).fill(-1)
  for (const [index, { start, end }] of nodes.entries()) owners.fill(index, start, end)
  for (const { start, end } of file.findNodes(...(dialect?.declarations ?? []))) owners.fill(-2, start, end)
  return { nodes, owners }
})

/** The offset of each word and operator in a span. */
export const listTokenOffsets = (file: SourceFile, { start, end }: Span): number[] =>
  Array.from(file.code.slice(start, end).matchAll(/[\w$]+|[^\s\w${}()[\];,:]/g), ({ index }) => start + index)

function findChangedStatements(file: SourceFile, hunks: readonly Hunk[]): Statement[] | undefined {
  if (!getDialect(file)) return undefined
  const { nodes, owners } = mapOwners(file)
  const changed = new Map<SyntaxNode, Set<number>>()
  for (const { newStart: start, newEnd: end } of hunks)
    for (const offset of listTokenOffsets(file, { start, end })) {
      const node = nodes[owners[offset] ?? -1]
      if (node) changed.set(node, (changed.get(node) ?? new Set<number>()).add(file.lineAt(offset)))
    }
  return [...changed].map(([node, lines]) => ({
    file,
    node,
    unit: findUnit(file, listAncestors(node)),
    lines: [...lines],
  }))
}

const listUnits = remember((_file: SourceFile) => new Map<SyntaxNode | undefined, Unit>())

/** `around` holds nodes from the innermost outwards. */
export function findUnit(file: SourceFile, around: readonly SyntaxNode[]): Unit {
  const functions = around.filter(({ type }) => getDialect(file)?.functions.includes(type))
  const node = functions.find((one) => findName(one)) ?? functions.at(-1)
  const name = file
    .read(node && findName(node))
    .replace(/[\s`]+/g, ' ')
    .slice(0, 80)
  const unit = listUnits(file).get(node) ?? {
    name: name
      ? `\`${name}\``
      : node
        ? msg`the function at line ${file.lineAt(node.start)}`
        : msg`the top level of ${file.path}`,
    anchor: file.anchor(node?.start ?? 0),
  }
  listUnits(file).set(node, unit)
  return unit
}

function findName(node: SyntaxNode): SyntaxNode | undefined {
  const isAssigned = node.field === 'value' || node.field === 'right'
  const names = isAssigned ? ['name', 'key', 'left', 'property'].map((field) => getField(node.parent, field)) : []
  return getField(node, 'name') ?? names.find(Boolean)
}

/** The functions that hold the whole of a span, from the innermost outwards. */
export const listFunctionsAround = (file: SourceFile, { start, end }: Span): SyntaxNode[] =>
  file
    .findNodes(...(getDialect(file)?.functions ?? []))
    .filter((node) => file.lineStart(node.start) <= start && end <= file.lineEnd(node.end) + 1 && start <= node.end)
    .toReversed()
