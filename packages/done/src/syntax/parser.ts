// The only module that touches tree-sitter. The library and each grammar are loaded when a file first needs them.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type * as TreeSitter from 'web-tree-sitter'
import type { Language } from '../paths.ts'
import { isPauseDue, pause } from './pace.ts'
import type { Span, SyntaxNode, SyntaxTree } from './tree.ts'

const resolveProgram = (name: string): string => createRequire(import.meta.url).resolve(name)

const GRAMMARS = {
  javascript: () => resolveProgram('tree-sitter-javascript/tree-sitter-javascript.wasm'),
  typescript: () => resolveProgram('tree-sitter-typescript/tree-sitter-typescript.wasm'),
  tsx: () => resolveProgram('tree-sitter-typescript/tree-sitter-tsx.wasm'),
  python: () => resolveProgram('tree-sitter-python/tree-sitter-python.wasm'),
  go: () => resolveProgram('tree-sitter-go/tree-sitter-go.wasm'),
  rust: () => resolveProgram('tree-sitter-rust/tree-sitter-rust.wasm'),
} as const

type Grammar = keyof typeof GRAMMARS

/** In characters. The parser's memory never shrinks, so the largest file sets it. */
const LARGEST_FILE = 4_000_000
/** A file this large, whose lines are this long on average, is minified. */
const MINIFIED = { size: 100_000, lineLength: 1000 }
/** Recovering from errors can take quadratic time. */
const LONGEST_PARSE_MS = 20_000
/** The parser copies what it is handed, and asks again whenever it steps back. */
const CHUNK = 4096

const COMMENT = /^(?:line_|block_|html_)?comment$/
const LITERAL = /^(?:string_(?:fragment|content)|\w+_literal_content|escape_sequence|regex_pattern|jsx_text)$/

/** `undefined`: the file is too large, is minified, or takes too long. */
export async function parseTree(path: string, language: Language, text: string): Promise<SyntaxTree | undefined> {
  if (text.length > LARGEST_FILE || isMinified(text)) return undefined
  const grammar = await loadGrammar(chooseGrammar(path, language))
  const parser = new (await loadLibrary()).Parser()
  let tree: TreeSitter.Tree | null = null
  try {
    parser.setLanguage(grammar)
    const read = (index: number): string => text.slice(index, index + CHUNK)
    // A parse that its callback stopped goes on from there at the next call.
    for (let spentMs = 0; !tree && spentMs < LONGEST_PARSE_MS;) {
      if (isPauseDue()) await pause()
      const began = performance.now()
      tree = parser.parse(read, null, { progressCallback: isPauseDue })
      spentMs += performance.now() - began
    }
    return tree ? await copyTree(tree) : undefined
  } finally {
    tree?.delete()
    parser.delete()
  }
}

const isMinified = (text: string): boolean =>
  text.length > MINIFIED.size && text.split('\n').length < text.length / MINIFIED.lineLength

function chooseGrammar(path: string, language: Language): Grammar {
  if (path.endsWith('.tsx')) return 'tsx'
  return /\.[cm]?ts$/.test(path) ? 'typescript' : language
}

let library: Promise<typeof TreeSitter> | undefined
const grammars = new Map<Grammar, Promise<TreeSitter.Language>>()

const loadLibrary = (): Promise<typeof TreeSitter> =>
  (library ??= import('web-tree-sitter').then(async (loaded) => {
    await loaded.Parser.init({ locateFile: () => resolveProgram('web-tree-sitter/web-tree-sitter.wasm') })
    return loaded
  }))

function loadGrammar(name: Grammar): Promise<TreeSitter.Language> {
  const load = async (): Promise<TreeSitter.Language> => {
    // They are linked into one memory, so one is loaded at a time.
    await Promise.allSettled(grammars.values())
    return (await loadLibrary()).Language.load(await readFile(GRAMMARS[name]()))
  }
  const grammar = grammars.get(name) ?? load()
  grammars.set(name, grammar)
  return grammar
}

interface GrowingNode extends SyntaxNode {
  readonly parent: GrowingNode | undefined
  children: SyntaxNode[]
}

async function copyTree(tree: TreeSitter.Tree): Promise<SyntaxTree> {
  const byType = new Map<string, SyntaxNode[]>()
  const comments: Span[] = []
  const literals: Span[] = []
  const cursor = tree.walk()
  const copy = (parent: GrowingNode | undefined, field?: string): GrowingNode => ({
    type: cursor.nodeType,
    field,
    start: cursor.startIndex,
    end: cursor.endIndex,
    parent,
    children: [],
  })
  /** Gives the copy if there may be more to copy below it. */
  const visit = (parent: GrowingNode): GrowingNode | undefined => {
    const field = cursor.currentFieldName ?? undefined
    if (!field && !cursor.nodeIsNamed) return undefined
    const node = copy(parent, field)
    if (COMMENT.test(node.type)) return void comments.push(node)
    parent.children.push(node)
    if (LITERAL.test(node.type)) return void literals.push(node)
    if (!byType.get(node.type)?.push(node)) byType.set(node.type, [node])
    return node
  }
  try {
    const root = copy(undefined)
    let parent = cursor.gotoFirstChild() ? root : undefined
    for (let count = 0; parent; count++) {
      if (count % 512 === 0 && isPauseDue()) await pause()
      const node = visit(parent)
      if (node && cursor.gotoFirstChild()) parent = node
      else
        while (parent && !cursor.gotoNextSibling()) {
          cursor.gotoParent()
          // An array that grew by pushing has room to spare, and there are a great many of these.
          parent.children = parent.children.slice()
          parent = parent.parent
        }
    }
    return { root, byType, comments, literals }
  } finally {
    cursor.delete()
  }
}
