// A syntax tree as plain objects. It holds no memory of the parser's, so nobody has to free it.

/** A named node of the grammar, or a token that fills a field, as an operator does. Comments are not among them. */
export interface SyntaxNode {
  readonly type: string
  /** The part that it plays in its parent. */
  readonly field: string | undefined
  /** Offsets into the file's text. */
  readonly start: number
  readonly end: number
  readonly parent: SyntaxNode | undefined
  readonly children: readonly SyntaxNode[]
}

export interface Span {
  readonly start: number
  readonly end: number
}

/** What the grammar could not read is a node of type `ERROR`, whose children are the parts that it could. */
export interface SyntaxTree {
  readonly root: SyntaxNode
  /** Each list is in the order of the text. */
  readonly byType: ReadonlyMap<string, readonly SyntaxNode[]>
  readonly comments: readonly Span[]
  /** The content of strings and their like, without quotation marks and interpolated code. */
  readonly literals: readonly Span[]
}

export const getField = (node: SyntaxNode | undefined, name: string): SyntaxNode | undefined =>
  node?.children.find(({ field }) => field === name)

export const getChild = (node: SyntaxNode | undefined, type: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.type === type)

export const contains = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end

/** Generated code can nest without end, and no test lies this deep. */
const MOST_ANCESTORS = 200

/** From the parent outwards. */
export function listAncestors(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = []
  for (let at = node.parent; at && ancestors.length < MOST_ANCESTORS; at = at.parent) ancestors.push(at)
  return ancestors
}

/** The node and all that is below it, in the order of the text. `enter` chooses the children to go into. */
export function listDescendants(
  node: SyntaxNode,
  enter: (parent: SyntaxNode) => readonly SyntaxNode[] = ({ children }) => children,
): SyntaxNode[] {
  const found: SyntaxNode[] = []
  const waiting = [node]
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next)
    for (const child of enter(next).toReversed()) waiting.push(child)
  }
  return found
}

/** The index of the last item that starts at or before `offset`, or -1. The items are in the order of their starts. */
export function findLastStarting<Item>(items: readonly Item[], offset: number, start: (item: Item) => number): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    const item = items[middle]
    if (item !== undefined && start(item) <= offset) low = middle + 1
    else high = middle
  }
  return low - 1
}

/** Gives the same answer for the same object, for as long as that object lives. */
export function remember<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly value: Value }>()
  return (key) => {
    const entry = known.get(key) ?? { value: work(key) }
    known.set(key, entry)
    return entry.value
  }
}
