import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { decodeText, splitLines } from '@conductor/adapter/internal'
import type { Task } from '@conductor/contract'
import { documentOf, textPathOf } from '@conductor/documents/paths'

const LARGEST_FILE = 16 * 1024 * 1024
const PROSE = /\.(md|mdx|markdown|txt|text|rst|adoc|org)$|(^|\/)(readme|notes|plan|todo)$/i

export interface Document {
  readonly path: string
  readonly lines: readonly string[]
  /** The same lines with code blocks and code spans blanked out. Empty unless the file is prose. */
  readonly prose: readonly string[]
}

/** The files that a task can see. */
export class Snapshot {
  readonly #root: string
  readonly #sources: ReadonlySet<string>
  #whole: boolean | undefined

  constructor({ cwd, sources }: Pick<Task, 'cwd' | 'sources'>) {
    this.#root = cwd
    this.#sources = new Set(sources.map(documentOf))
  }

  /** `undefined`: it is missing, binary or larger than 16 MiB. */
  read(given: string): Document | undefined {
    const path = this.has(textPathOf(given)) ? textPathOf(given) : given
    if (!this.has(path)) return undefined
    const file = join(this.#root, path)
    const stats = statSync(file)
    const decoded = stats.isFile() && stats.size <= LARGEST_FILE && decodeText(readFileSync(file))
    if (!decoded || decoded.binary) return undefined
    const lines = splitLines(decoded.text.replaceAll('\u00a0', ' '))
    return { path: documentOf(path), lines, prose: PROSE.test(path) ? withoutCode(lines) : [] }
  }

  has(path: string): boolean {
    return !leaves(path) && existsSync(join(this.#root, path))
  }

  /** Most snapshots hold the sources alone. Only one that holds more can show that a file does not exist. */
  get whole(): boolean {
    return (this.#whole ??= this.#holdsMore(''))
  }

  #holdsMore(folder: string): boolean {
    return readdirSync(join(this.#root, folder), { withFileTypes: true }).some((entry) => {
      const path = posix.join(folder, entry.name)
      if (entry.name.startsWith('.')) return false
      return entry.isDirectory() ? this.#holdsMore(path) : !this.#sources.has(path)
    })
  }
}

export function leaves(path: string): boolean {
  return posix.normalize(path).split('/')[0] === '..'
}

function withoutCode(lines: readonly string[]): string[] {
  let open: string | undefined
  return lines.map((line) => {
    const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1]
    if (open === undefined && fence === undefined) return line.replace(/`[^`]*`/g, (span) => ' '.repeat(span.length))
    if (open === undefined) open = fence
    else if (fence?.startsWith(open)) open = undefined
    return ''
  })
}
