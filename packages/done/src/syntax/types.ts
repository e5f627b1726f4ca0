import type { SourceFile } from './source-file.ts'
import type { Span, SyntaxNode } from './tree.ts'

/** The fixed parts of a title. Between each two stands something that is filled in when the tests run. */
export type Title = readonly string[]

export interface TestCase {
  readonly file: SourceFile
  /** As it is written, with any placeholders. */
  readonly name: string
  readonly title: Title
  /** The suites, classes, modules or tests around it, from the outermost. */
  readonly suites: readonly Title[]
  readonly node: SyntaxNode
  /** Where it begins, with its decorators or attributes. */
  readonly start: number
  /** Where its name stands. */
  readonly nameAt: number
  /** Where what follows the name begins. */
  readonly bodyStart: number
  readonly end: number
  /** The file has no runner's tests: it is a script that asserts, and so one test as a whole. */
  readonly isScript?: true
}

/** What keeps a test from running, or its failure from counting. */
export interface SkipMark {
  readonly offset: number
  readonly name: string
  /** `expectation`: on a new test it says what is expected, or what is still to be written. */
  readonly kind: 'only' | 'always' | 'conditional' | 'expectation'
}

/** A statement or a call that can fail a test. */
export interface Check {
  readonly node: SyntaxNode
  /** What it compares. Empty where that is not known, as for a project's own helper. */
  readonly operands: readonly SyntaxNode[]
}

/** Something that a file defines for others to use. */
export interface Definition {
  /** Several where one statement binds them together. */
  readonly names: readonly string[]
  /** `export`: JavaScript offers a name apart from defining it. `member`: it belongs to a type. */
  readonly kind: 'name' | 'export' | 'member'
  readonly owner?: string
  readonly node: SyntaxNode
  /** Top-level code that defines it, and nothing else. Absent if it cannot be added without editing its owner. */
  readonly code?: string
}

/** One name that a file takes from another module. */
export interface Import {
  /** `*` where all the module's names come in. */
  readonly local: string
  /** Its name in that module. Absent for the module as a whole. */
  readonly imported?: string
  readonly module: string
  /** A statement that imports it, and nothing else. */
  readonly code: string
  /** It stands inside a function, and binds nothing at the top level. */
  readonly isNested?: boolean
  /** Code may need it without naming it. */
  readonly isImplicit?: boolean
}

/** How tests are written in one language. */
export interface TestSyntax {
  findTests(file: SourceFile): TestCase[]
  findSkipMarks(file: SourceFile): SkipMark[]
  readCheck(file: SourceFile, node: SyntaxNode): Check | undefined
  /** The types of node that give a name to a function or a value, each with the field that holds the name. */
  readonly bindings: Readonly<Record<string, string>>
}

/** How names are defined and shared in one language. */
export interface NameSyntax {
  findDefinitions(file: SourceFile): Definition[]
  findImports(file: SourceFile): Import[]
  /** Where new definitions go, if not at the end. */
  findInsertion?(file: SourceFile): Span | undefined
  /** What new imports must follow. Without it, they go just before the new definitions. */
  findHeader?(file: SourceFile): Span | undefined
  /** The names in a definition that may be imports. Without it, every identifier may be. */
  listUses?(file: SourceFile, node: SyntaxNode): string[]
}
