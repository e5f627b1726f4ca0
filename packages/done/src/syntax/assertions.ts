import { findBindings, getSyntax } from './languages.ts'
import { isAlwaysFalse, isAlwaysTrue, isCall, readCallee } from './shapes.ts'
import { listTokens, type SourceFile } from './source-file.ts'
import { findTestAt, findTestModule, type TestCase } from './test-cases.ts'
import { contains, getField, listDescendants, remember, type SyntaxNode } from './tree.ts'
import type { Check } from './types.ts'

export interface Assertion {
  readonly node: SyntaxNode
  /** Its tokens, joined. */
  readonly key: string
  /** It asks only that there is a value, and not which. */
  readonly isVague: boolean
}

const VAGUE =
  /\.(?:toBeDefined|toBeTruthy|toBeTypeOf|not\.toBe(?:Null|Undefined))\(|expect\.any|\btypeof\b|is not None|IsNotNone|\bisinstance\(|\.NotNil\(|\.is_(?:some|ok)\(\)\)/
const CONSTANT = /^(?:true|True|false|False|null|None|nil|[\d.]+|" *"|' *')$/

/** The assertions that a test can reach and that can fail. */
export const findAssertions = remember(({ file, node: test }: TestCase): Assertion[] =>
  listReachable(file, test).flatMap((node) => {
    const isHelper = node !== test && isCall(node) && findHelpers(file).has(readCalledName(file, node))
    const check = getSyntax(file)?.readCheck(file, node) ?? (isHelper ? { node, operands: [] } : undefined)
    if (!check || cannotFail(file, check)) return []
    const { start, end } = check.node
    return {
      node: check.node,
      key: listTokens(file.code.slice(start, end)).join(' '),
      isVague: VAGUE.test(file.outline.slice(start, end)),
    }
  }),
)

const readCalledName = (file: SourceFile, call: SyntaxNode): string => readCallee(file, call).replace(/.*[.:]/, '')

/** What a test calls, such as `helpers.roundTrips`. */
export const listCallees = ({ file, node }: TestCase): string[] =>
  listReachable(file, node)
    .filter(isCall)
    .map((call) => readCallee(file, call))

/** Leaves out what follows a `return` that depends on nothing, and what stands under `if (false)`. */
const listReachable = (file: SourceFile, node: SyntaxNode): SyntaxNode[] =>
  listDescendants(node, (parent) => {
    const { children, type } = parent
    if (type.startsWith('if_') && isAlwaysFalse(file, getField(parent, 'condition')))
      return children.filter(({ field }) => field !== 'consequence')
    const last = /block$|^statement_list$/.test(type) ? children.findIndex((child) => alwaysReturns(file, child)) : -1
    return last < 0 ? children : children.slice(0, last + 1)
  })

function alwaysReturns(file: SourceFile, node: SyntaxNode | undefined): boolean {
  if (!node) return false
  if (node.type.startsWith('if_'))
    return isAlwaysTrue(file, getField(node, 'condition')) && alwaysReturns(file, getField(node, 'consequence'))
  const isWrapper = /block$|^statement_list$|^expression_statement$/.test(node.type)
  return node.type.startsWith('return_') || (isWrapper && alwaysReturns(file, node.children[0]))
}

/** It compares constants, or a value with itself, or ends in `|| true`. */
function cannotFail(file: SourceFile, { operands }: Check): boolean {
  const [first] = operands
  if (!first) return false
  const operator = (getField(first, 'operator') ?? getField(first, 'operators'))?.type ?? ''
  if (/^(?:\|\||or)$/.test(operator) && isAlwaysTrue(file, getField(first, 'right'))) return true
  const sides = /^===?$/.test(operator) ? first.children.filter(({ type }) => type !== operator) : operands
  const [left, right] = sides.map(({ start, end }) => file.code.slice(start, end).trim())
  if (left === right) return true
  // `assert(false)` marks a place that must not be reached.
  if (isAlwaysFalse(file, first) && !CONSTANT.test(right ?? '')) return false
  return sides.every(({ start, end }) => CONSTANT.test(file.outline.slice(start, end).trim()))
}

/** The functions of a test file that assert, themselves or through each other, whatever they are called. */
export const findHelpers = remember((file: SourceFile): ReadonlySet<string> => {
  // Rust keeps tests beside the source, whose own functions unwrap and panic without being helpers.
  const within = file.language === 'rust' && !/(?:^|\/)tests\//.test(file.path) ? findTestModule(file) : undefined
  const helpers = new Set<string>()
  const callers = new Map<string, string[]>()
  for (const { name, node } of findBindings(file)) {
    const isFunction = /function|method|macro/.test((getField(node, 'value') ?? getField(node, 'right') ?? node).type)
    if (!isFunction || (within && !contains(within, node.start)) || findTestAt(file, node.start)?.node === node)
      continue
    if (node.type === 'macro_definition' && /assert|panic/.test(file.read(node))) helpers.add(name)
    for (const inner of listReachable(file, node)) {
      const check = getSyntax(file)?.readCheck(file, inner)
      if (check && !cannotFail(file, check)) helpers.add(name)
      const called = isCall(inner) && readCalledName(file, inner)
      if (called && !callers.get(called)?.push(name)) callers.set(called, [name])
    }
  }
  // A set's iterator also visits what is added meanwhile.
  for (const helper of helpers) for (const caller of callers.get(helper) ?? []) helpers.add(caller)
  return helpers
})
