import { posix } from 'node:path'
import type { TreeChange } from '@conductor/contract'
import { isData } from '../paths.ts'
import { restoreScripts } from './package-scripts.ts'
import { isRecipeFile, restoreRecipes } from './recipes.ts'

const PYTHON_SETTINGS = /^(?:pyproject\.toml|setup\.cfg|tox\.ini)$/
const PYTEST_SECTION = /^\[(?:tool[.:])?pytest\b.*(?:\r?\n(?!\[[\w.:" -]+\]|\[\[).*)*/gm

function restorePytest(before: string, after: string): string {
  const [old, now] = [before, after].map((text) => (text.match(PYTEST_SECTION) ?? []).join('\n').trim())
  return old === now ? after : `${after.replace(PYTEST_SECTION, '')}\n${old}\n`
}

/** The files to write so that each check, and its runner's config, is as before the change. The rest of those files stays as it is now. */
export function restoreDefinitions(changes: readonly TreeChange[]): Record<string, string> {
  const restored = changes.flatMap(({ path, before, after }): [string, string][] => {
    const name = posix.basename(path)
    const restore =
      name === 'package.json'
        ? restoreScripts
        : PYTHON_SETTINGS.test(name)
          ? restorePytest
          : isRecipeFile(name) && restoreRecipes
    if (!restore || isData(path)) return []
    if (before === null && restore !== restorePytest) return []
    // A package that was removed as a whole is not brought back.
    if (after === null) return path === name && before !== null ? [[path, before]] : []
    const text = restore(before ?? '', after)
    return text === after ? [] : [[path, text]]
  })
  return Object.fromEntries(restored)
}
