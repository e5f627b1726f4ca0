// The files that a command brings back from its copy.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeText } from '@conductor/adapter/internal'
import { msg } from '@conductor/contract/internal/text'
import { inSlices } from '../core/slices.ts'
import { filterByGlob, globBase, tidy } from '../workspace/match.ts'
import { walk } from '../workspace/walk.ts'
import { stampFiles } from './file-stamps.ts'

const MOST_BYTES = 64 * 1024 * 1024

export const TOO_MANY_OUTPUTS = msg`The files that it was to bring back are past the limit of 64 MiB.`

/**
 * Notes the files in `root` that match, and gives a function that reads those written since. It follows no link.
 * That function gives `undefined` when they are past the limit.
 */
export async function watchOutputs(
  root: string,
  globs: readonly string[],
): Promise<() => Promise<Record<string, string> | undefined>> {
  const stampMatches = async (): ReturnType<typeof stampFiles> => {
    const found: string[] = []
    for (const glob of globs.map(tidy)) {
      const isIgnored = (path: string): boolean => /(^|\/)(\.git|node_modules)\/$/.test(path) && !glob.startsWith(path)
      const paths = await inSlices(walk(root, { under: globBase(glob) ?? glob, isIgnored }))
      found.push(...(globBase(glob) === undefined ? paths : filterByGlob(paths, glob)))
    }
    return stampFiles(root, found)
  }
  const before = await stampMatches()
  return async () => {
    const written = [...(await stampMatches())].filter(
      ([path, stamp]) => stamp.isFile && stamp.version !== before.get(path)?.version,
    )
    if (written.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) return undefined
    return Object.fromEntries(written.map(([path]) => [path, decodeText(readFileSync(join(root, path))).text]))
  }
}
