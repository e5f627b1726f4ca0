import type { Language } from '../paths.ts'
import { goNames, goTests } from './go.ts'
import { javascriptNames } from './javascript-names.ts'
import { javascriptTests } from './javascript.ts'
import { pythonNames, pythonTests } from './python.ts'
import { rustNames, rustTests } from './rust.ts'
import type { SourceFile } from './source-file.ts'
import { getField, remember, type SyntaxNode } from './tree.ts'
import type { Definition, Import, NameSyntax, TestSyntax } from './types.ts'

const LANGUAGES: Readonly<Record<Language, TestSyntax & NameSyntax>> = {
  javascript: { ...javascriptTests, ...javascriptNames },
  python: { ...pythonTests, ...pythonNames },
  go: { ...goTests, ...goNames },
  rust: { ...rustTests, ...rustNames },
}

/** `undefined`: the file has no tree. */
export const getSyntax = ({ language, tree }: SourceFile): (TestSyntax & NameSyntax) | undefined =>
  language && tree && LANGUAGES[language]

export const findDefinitions = remember(
  (file: SourceFile): Definition[] => getSyntax(file)?.findDefinitions(file) ?? [],
)

export const findImports = remember((file: SourceFile): Import[] => getSyntax(file)?.findImports(file) ?? [])

/** A function or a value that has a name, at any depth. Of `self.cart`, the name is `cart`. */
export interface Binding {
  readonly name: string
  readonly node: SyntaxNode
}

export function findBindings(file: SourceFile): Binding[] {
  const fields = getSyntax(file)?.bindings ?? {}
  return file.findNodes(...Object.keys(fields)).flatMap((node) => {
    const target = getField(node, fields[node.type] ?? '')
    const named = getField(target, 'property') ?? getField(target, 'attribute') ?? target
    const names = named?.type.includes('pattern') ? named.children : [named]
    return names.map((one) => ({ name: file.read(getField(one, 'value') ?? one), node }))
  })
}
