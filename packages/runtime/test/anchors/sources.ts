import { createHash } from 'node:crypto'
import type { Anchor } from '@conductor/contract'
import { type AnchorOptions, type Citable, type CitableFile, createAnchorChecker } from '../../src/anchors/index.ts'

type Contents = Record<string, string | Uint8Array | { link: string }>

/** A checker over files held in memory. */
export function sourcesOf(head: Contents, extra: { base?: Contents; others?: string[] } = {}) {
  const store = new Map<string, Uint8Array>()
  const reads: string[] = []
  const pin = (contents: Contents) =>
    new Map(
      Object.entries(contents).map(([path, content]): [string, CitableFile] => {
        const link = typeof content === 'object' && 'link' in content ? content.link : undefined
        const bytes = Buffer.from((link ?? content) as string)
        const hash = createHash('sha256').update(bytes).digest('hex')
        store.set(hash, bytes)
        return [path, { hash, size: bytes.length, ...(link !== undefined && { link }) }]
      }),
    )
  const sources: Citable = {
    head: pin(head),
    base: extra.base ? pin(extra.base) : null,
    exists: (path) => extra.others?.includes(path) ?? false,
  }
  const checker = createAnchorChecker((hash) => {
    reads.push(hash)
    return store.get(hash)!
  })
  const check = (anchor: Anchor, options: Partial<AnchorOptions> = {}) =>
    checker.check(anchor, sources, { drift: 10, ...options })
  /** `exact`, `moved`, or the reason for the rejection. */
  const verdict = (anchor: Anchor, options?: Partial<AnchorOptions>) => {
    const result = check(anchor, options)
    return result.ok ? result.anchor.match : result.reason
  }
  return { checker, sources, reads, check, verdict }
}

export const at = (path: string, lines: number | [number, number], quote: string): Anchor => {
  const [lineStart, lineEnd] = typeof lines === 'number' ? [lines, lines] : lines
  return { path, lineStart, lineEnd, quote }
}

export const numbered = (count: number): string[] => Array.from({ length: count }, (_, index) => `row ${index + 1} end`)
