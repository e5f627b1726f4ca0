// Make and just, whose recipes have the same outline: a name and a colon, then indented lines.
import type { LocalCheck, ProjectFiles } from './types.ts'

const PROGRAMS = [
  { program: 'just', file: /^\.?[jJ]ustfile$/ },
  { program: 'make', file: /^(?:GNUmakefile|[mM]akefile)$/ },
]

const NAMES = ['test', 'tests', 'check', 'lint', 'typecheck']

export const isRecipeFile = (name: string): boolean => PROGRAMS.some(({ file }) => file.test(name))

const findRecipe = (text: string, name: string): string | undefined =>
  new RegExp(String.raw`^@?${name}(?: +[*+]?\w+(?:=\S+)?)* *:(?!:?=).*(?:(?:\r?\n)+[ \t]+\S.*)*`, 'm').exec(text)?.[0]

export interface RecipeCheck extends LocalCheck {
  readonly recipe: string
}

export async function recipeChecks(files: ProjectFiles): Promise<RecipeCheck[]> {
  for (const { program, file } of PROGRAMS) {
    const path = files.paths.find((one) => file.test(one))
    if (path === undefined) continue
    const text = await files.read(path)
    const defined = NAMES.flatMap((name) => {
      const recipe = findRecipe(text, name)
      return recipe === undefined ? [] : { name, recipe, command: `${program} ${name}` }
    })
    const test = defined.find(({ name }) => name !== 'lint' && name !== 'typecheck')
    const lints = defined.filter(({ name }) => name === 'lint' || name === 'typecheck')
    const checks: RecipeCheck[] = [
      ...(test ? [{ ...test, kind: 'test' as const }] : []),
      ...lints.map((lint) => ({ ...lint, kind: 'lint' as const })),
    ]
    if (checks.length > 0) return checks.map((check) => ({ ...check, name: check.command }))
  }
  return []
}

/** The file `after`, with the checks' recipes as they were `before`. */
export function restoreRecipes(before: string, after: string): string {
  let text = after
  for (const name of NAMES) {
    const [old, now] = [findRecipe(before, name), findRecipe(text, name)]
    if (old === undefined || old === now) continue
    text = now === undefined ? `${text}\n${old}\n` : `\n${text}`.replace(`\n${now}`, () => `\n${old}`).slice(1)
  }
  return text
}
