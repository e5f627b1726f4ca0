// The wrong versions of a change that are worth a run.
import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import type { DiffReading } from '../diff/read-diff.ts'
import type { Hunk } from '../hunks.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { getField, listDescendants, type Span, type SyntaxNode } from '../syntax/tree.ts'
import {
  type ChangedSource,
  findUnit,
  getDialect,
  listChangedSources,
  listFunctionsAround,
  listTokenOffsets,
  mapOwners,
  type Statement,
  type Unit,
} from './changed-code.ts'
import type { Coverage } from './coverage.ts'
import type { Reach } from './probes.ts'

const MOST_ON_A_LINE = 4
const LOGGING =
  /^(?:(?:this|self|\w)\.)?_*(?:console|log|logs|logger|logging|slog|debug|trace|warn|warnings|deprecate|print|println|fmt\.Print\w*|metrics|telemetry)(?:\.|$)/i
/** What is left of an import or an export once its names are taken away. */
const ONLY_NAMES = /^\s*(?:export\s*(?:type\s*)?[{*][^=()]*|(?:const|var|let)\s[^=]*=\s*require\([^()]*\)[\w$.;]*\s*)+$/

export interface Mutant {
  /** `hunk`: a hunk is taken back. */
  readonly kind: 'syntax' | 'hunk'
  readonly anchor: Anchor
  /** Begins a sentence. */
  readonly description: Text
  readonly unit: Unit
  /** The changed lines that it puts to the test. */
  readonly lines: readonly number[]
  /** `undefined`: it is not known who reaches it. */
  readonly reach: Reach | undefined
  /** The whole file. `null`: it would not exist. */
  write(): string | null
}

/** Each function's first mutant comes before any function's second, so a short time limit leaves none out. */
export function planMutants(diff: DiffReading, coverage: Coverage): Mutant[] {
  const mutants = listChangedSources(diff).flatMap((source) => {
    const isMeasured = !coverage.unmeasured.includes(source.file.path)
    const all = (source.statements ?? [])
      .filter((statement) => !isMeasured || coverage.statements.get(statement))
      .flatMap((statement) => mutateStatement(statement, coverage.statements.get(statement) ?? undefined))
    const own = [...Map.groupBy(all, ({ anchor }) => anchor.lineStart).values()].flatMap((onLine) =>
      onLine.slice(0, MOST_ON_A_LINE),
    )
    return [...own, ...source.hunks.flatMap((hunk) => takeBack(hunk, source, own, coverage))]
  })
  return [...Map.groupBy(mutants, ({ unit }) => unit).values()]
    .flatMap((own) => own.map((mutant, turn) => ({ mutant, turn })))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ mutant }) => mutant)
}

/** A call of a logger, or an `if` that holds nothing else. */
export function isLogging(file: SourceFile, node: SyntaxNode): boolean {
  if (getDialect(file)?.calls.includes(node.type)) return LOGGING.test(file.read(getField(node, 'function')))
  const holdsOnly = (parts: readonly SyntaxNode[]): boolean =>
    parts.length > 0 && parts.every((one) => isLogging(file, one))
  if (node.type === 'if_statement') return holdsOnly(node.children.filter(({ field }) => field !== 'condition'))
  return (
    /^(?:expression_statement|statement_block|statement_list|block|else_clause)$/.test(node.type) &&
    holdsOnly(node.children)
  )
}

function mutateStatement({ file, node: statement, unit, lines }: Statement, reach: Reach | undefined): Mutant[] {
  const { nodes, owners } = mapOwners(file)
  const isOwn = (node: SyntaxNode): boolean => nodes[owners[node.start] ?? -1] === statement && !isLogging(file, node)
  if (isLogging(file, statement)) return []
  return listDescendants(statement, ({ children }) => children.filter(isOwn))
    .flatMap((node) => getDialect(file)?.mutate(file, node) ?? [])
    .flatMap(({ start, end, text, description }) => {
      const own = lines.filter((line) => file.lineAt(start) <= line && line <= file.lineAt(end))
      const write = (): string => file.text.slice(0, start) + text + file.text.slice(end)
      const mutant = { kind: 'syntax', description, unit, lines: own, reach, write } as const
      return own[0] === undefined ? [] : { mutant: { ...mutant, anchor: file.anchorAtLine(own[0]) }, size: end - start }
    })
    .toSorted((a, b) => a.size - b.size)
    .map(({ mutant }) => mutant)
}

/** Whether a span holds anything but imports, types and logging. */
function hasBehaviour(file: SourceFile | undefined, span: Span): boolean {
  if (!file || ONLY_NAMES.test(file.code.slice(span.start, span.end))) return false
  const { nodes, owners } = mapOwners(file)
  const types = file
    .findNodes('export_statement')
    .filter(({ children: [first] }) => first && owners[first.start] === -2)
  return listTokenOffsets(file, span).some((offset) => {
    const statement = nodes[owners[offset] ?? -1]
    return statement
      ? !isLogging(file, statement)
      : owners[offset] !== -2 && !types.some(({ start }) => start === offset)
  })
}

function takeBack(hunk: Hunk, source: ChangedSource, others: readonly Mutant[], coverage: Coverage): Mutant[] {
  const { before, after } = source.file
  const [was, now] = [
    { start: hunk.oldStart, end: hunk.oldEnd },
    { start: hunk.newStart, end: hunk.newEnd },
  ]
  const mutant = {
    kind: 'hunk',
    anchor: hunk.anchor,
    description: msg`With the hunk taken back`,
    write: () => hunk.reverted,
  } as const
  if (!after || !source.statements) {
    if (getDialect(before) && !after) return []
    const unit = { name: msg`the hunk at line ${hunk.anchor.lineStart}`, anchor: hunk.anchor }
    return [{ ...mutant, unit, lines: [], reach: undefined }]
  }

  const isInside = (line: number): boolean =>
    now.start < now.end && after.lineAt(now.start) <= line && line <= after.lineAt(now.end - 1)
  const statements = source.statements.filter(({ lines }) => lines.some(isInside))
  const functions = listFunctionsAround(after, now)
  const [removes, adds] = [hasBehaviour(before, was), hasBehaviour(after, now)]
  // To take back new code shows only that its name is used. Its own mutants say more.
  const missed = statements.filter((one) => coverage.statements.get(one) === null)
  const hasOwn = missed.length > 0 || others.some(({ lines }) => lines.some(isInside))
  const isNew = !removes && (statements.length === 0 || hasOwn)
  const neverRuns = statements.length > 0 && missed.length === statements.length
  // No test can show that a definition which nothing used is gone.
  const isTidying = !adds && functions.length === 0 && !!before && !hasTopLevelCall(before, was)
  if (isNew || neverRuns || isTidying) return []

  const reaches = statements.map((one) => coverage.statements.get(one)).filter((one) => one !== null)
  // Where a line went away, or the hunk goes beyond one function, other tests may notice.
  const isKnown = functions.length > 0 && reaches.length > 0 && reaches.every((one) => one?.files)
  const files = isKnown ? new Set(reaches.flatMap((one) => [...(one?.files ?? [])])) : undefined
  const unit = functions.length > 0 ? findUnit(after, functions) : (statements[0]?.unit ?? findUnit(after, []))
  return [
    {
      ...mutant,
      unit,
      lines: statements.flatMap(({ lines }) => lines.filter(isInside)),
      reach: { files, tests: new Set() },
    },
  ]
}

const hasTopLevelCall = (file: SourceFile, { start, end }: Span): boolean =>
  !!file.tree?.root.children.some(
    (node) =>
      start <= node.start && node.start < end && !!getDialect(file)?.calls.includes(node.children[0]?.type ?? ''),
  )
