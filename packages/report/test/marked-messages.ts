// Reads from source code the messages that it marks, and the sentences that it does not.
import { parseSync } from '@swc/core'

interface Node {
  readonly type?: string
  readonly value?: unknown
  readonly tag?: Node
  readonly template?: Node
  readonly quasis?: readonly { readonly cooked?: string }[]
  readonly expressions?: readonly Node[]
  readonly callee?: Node
  readonly property?: Node
  readonly key?: Node
  readonly arguments?: readonly { readonly expression: Node }[]
}

export interface Extracted {
  /** As the catalogue has them. */
  readonly keys: string[]
  readonly unmarked: string[]
}

/** A capital and three words, or two words and a full stop. */
const SENTENCE = /(?:^|[.:}] |\n)[A-Z][a-z]* (?:\S+ )*?[a-z]{2,},? [a-z]{2,}|\b[A-Za-z]{2,} [a-z]{2,}[.?](?:$|\s)/
const WORD = /[A-Za-z]{2}/
/** Whatever these are given is shown to a person. */
const SHOWS = /^(?:say|printLine|notice|t|translate|(?:Conductor|Contract|Usage|Worded|TaskFile)Error|TaskFailure)$/

const nameOf = (node: Node | undefined): string => {
  const named = node?.type === 'MemberExpression' ? node.property : node
  return named?.type === 'Identifier' ? String(named.value) : ''
}

function readLiteral(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return String(node.value)
  if (node?.type !== 'TemplateLiteral') return undefined
  return node.quasis?.map(({ cooked = '' }) => cooked).reduce((key, text, at) => `${key}{${at - 1}}${text}`)
}

export const extractMessages = (source: string): Extracted => extractFrom(parseSync(source, { syntax: 'typescript' }))

function extractFrom(tree: unknown): Extracted {
  const found: Extracted = { keys: [], unmarked: [] }

  function visitCall(name: string, args: readonly Node[]): void {
    const [first, second, third] = args.map(readLiteral)
    if (name === 'many' && second !== undefined)
      return addKeys([`{0} ${second}`, `{0} ${third ?? `${second}s`}`], args[0])
    if (name === 'inContext') {
      const inner = extractFrom(args[1])
      found.unmarked.push(...inner.unmarked)
      return addKeys(
        inner.keys.map((key, at) => (at === 0 ? `${first}|${key}` : key)),
        undefined,
      )
    }
    if (/^(?:joinText|joinGiven|listText)$/.test(name) && second !== undefined) return addKeys([second], args[0])
    const shown = name === 'ConductorError' ? second : first
    if (SHOWS.test(name) && shown !== undefined && WORD.test(shown) && !SENTENCE.test(shown)) found.unmarked.push(shown)
    visit(args)
  }

  function addKeys(keys: readonly string[], inside: unknown): void {
    found.keys.push(...keys)
    visit(inside)
  }

  function visit(given: unknown): void {
    if (typeof given !== 'object' || given === null) return
    const node = given as Node
    if (/^(?:Import|Ts(?:Literal|Interface|TypeAlias))/.test(node.type ?? '')) return
    if (node.type === 'TaggedTemplateExpression')
      return addKeys(nameOf(node.tag) === 'msg' ? [readLiteral(node.template) ?? ''] : [], node.template?.expressions)
    if (node.callee) {
      visit(node.callee)
      return visitCall(nameOf(node.callee), node.arguments?.map(({ expression }) => expression) ?? [])
    }
    const text = readLiteral(node)
    if (text !== undefined && SENTENCE.test(text)) found.unmarked.push(text)
    for (const child of Object.values(node)) visit(child)
  }

  visit(tree)
  return found
}
