import { posix } from 'node:path'
import type { TreeChange } from '@conductor/contract'
import { isData } from '../paths.ts'
import { restoreScripts } from './package-scripts.ts'
import { isRecipeFile, restoreRecipes } from './recipes.ts'

/** The files to write so that each check is defined as before the change. The rest of those files stays as it is now. */
export function restoreDefinitions(changes: readonly TreeChange[]): Record<string, string> {
  const restored = changes.flatMap(({ path, before, after }): [string, string][] => {
    const name = posix.basename(path)
    const restore = name === 'package.json' ? restoreScripts : isRecipeFile(name) ? restoreRecipes : undefined
    if (!restore || before === null || isData(path)) return []
    // A package that was removed as a whole is not brought back.
    if (after === null) return path === name ? [[path, before]] : []
    const text = restore(before, after)
    return text === after ? [] : [[path, text]]
  })
  return Object.fromEntries(restored)
}
