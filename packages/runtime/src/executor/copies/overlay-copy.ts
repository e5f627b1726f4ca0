// A copy that costs nothing: the template is mounted read-only, with an empty layer on top that takes every write.
import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent, makeFolders } from '../../core/files.ts'
import { inSlices, type Sliced } from '../../core/slices.ts'
import { type Mount, withOverlays } from '../process/sandbox.ts'
import type { Copy, Template } from './copy.ts'
import { crossesLink } from './edit.ts'
import { runSystemTool } from './system-tool.ts'

const LIST_MISSING = String.raw`for path; do [ -e "$path" ] || [ -L "$path" ] || printf '%s\0' "$path"; done`

export function overlayMount(from: string, to: string, layer: string): Mount {
  for (const part of ['upper', 'work']) makeFolders(join(layer, part))
  return { kind: 'overlay', from, to, layer }
}

/** Opens the copy in a job's folder, with whatever was written there before. */
export function openOverlayCopy(bubblewrap: string, { base, dependencies }: Template, folder: string): Copy {
  const path = join(folder, 'work')
  const written = join(folder, 'layers', 'tree', 'upper')
  makeFolders(path)
  const tree = overlayMount(base.path, path, join(folder, 'layers', 'tree'))
  const inner = dependencies.map((one, index) => ({
    ...one,
    mount: overlayMount(one.source, join(path, one.path), join(folder, 'layers', String(index))),
  }))
  const layers = [written, base.path]
  const forEach = (paths: readonly string[], command: readonly string[], signal?: AbortSignal): Promise<string> =>
    runSystemTool(withOverlays(bubblewrap, [tree], ['xargs', '-0', ...command], path), {
      input: paths.join('\0'),
      signal,
    })

  return {
    path,
    written,
    layers,
    // A link in the way would have bubblewrap make its mount point somewhere else.
    overlays: () => [tree, ...inner.filter((one) => !crossesLink(layers, one.path)).map(({ mount }) => mount)],
    async remove(paths, signal) {
      // Only the kernel can mark a file of the lower layer as removed.
      const lower = paths.filter((one) => ifPresent(() => lstatSync(join(base.path, one))))
      if (lower.length > 0) await forEach(lower, ['rm', '-rf', '--'], signal)
    },
    async findDirty(signal) {
      const { dirty, witnesses } = await inSlices(readUpperLayer(written, base.path), signal)
      const missing =
        witnesses.size > 0 ? await forEach([...witnesses.keys()], ['sh', '-c', LIST_MISSING, 'sh'], signal) : ''
      return [...dirty, ...missing.split('\0').flatMap((witness) => witnesses.get(witness) ?? [])]
    },
    release() {},
  }
}

/**
 * A folder that was removed and made again hides all of the lower one, by an attribute that Node cannot read. So each
 * folder in both layers gets a witness: a lower entry that must still show through unless that has happened.
 */
function* readUpperLayer(upper: string, lower: string): Sliced<{ dirty: string[]; witnesses: Map<string, string> }> {
  const dirty: string[] = []
  const witnesses = new Map<string, string>()
  function* visit(prefix: string): Sliced {
    const below = new Map(readdirSync(join(lower, prefix), { withFileTypes: true }).map((entry) => [entry.name, entry]))
    for (const entry of readdirSync(join(upper, prefix), { withFileTypes: true })) {
      yield
      if (entry.isDirectory() && below.get(entry.name)?.isDirectory()) yield* visit(`${prefix}${entry.name}/`)
      else dirty.push(prefix + entry.name)
      below.delete(entry.name)
    }
    const [untouched] = below.keys()
    if (prefix !== '' && untouched !== undefined) witnesses.set(prefix + untouched, prefix.slice(0, -1))
  }
  yield* visit('')
  return { dirty, witnesses }
}
