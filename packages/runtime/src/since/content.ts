// What counts as the same content, and the same agent, from one run to the next.
import type { Capabilities } from '@conductor/contract/internal/text'
import { hashJson } from '../core/files.ts'
import { BASE_FOLDER, DIFF_FILE } from '../workspace/sources.ts'
import type { FileMap } from '../workspace/tree.ts'
import type { Citable } from '../anchors/index.ts'

export const DISMISSALS_FILE = 'conductor.dismissals.json'

/** Dismissing a finding is no reason to review again. The diff follows from the other files. */
const NOT_CONTENT = new Set([DISMISSALS_FILE, `${BASE_FOLDER}/${DISMISSALS_FILE}`, DIFF_FILE])

export const isContent = (path: string): boolean => !NOT_CONTENT.has(path)

/** The sources that a reviewer is tested on, and may rest a dispute on. */
export function withoutDismissals(sources: Citable): Citable {
  const without = (files: Citable['head']): Citable['head'] =>
    files.has(DISMISSALS_FILE) && files.size > 1 ? new Map([...files].filter(([path]) => isContent(path))) : files
  return { ...sources, head: without(sources.head), base: sources.base && without(sources.base) }
}

export const hashContent = (...trees: readonly FileMap[]): string =>
  hashJson(
    trees.map((files) => [...files].flatMap(([path, { mode, hash }]) => (isContent(path) ? [path, mode, hash] : []))),
  )

/** A harness's version counts, because its default model and its prompts come with it. */
export const identifyAgent = (name: string, { family, model, version }: Partial<Capabilities> = {}): string =>
  JSON.stringify([name, family, model, version])
