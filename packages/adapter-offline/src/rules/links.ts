import { posix } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { type Document, leaves, type Snapshot } from '../snapshot.ts'
import { type Hit, type Rule, scan } from './rule.ts'

const MARKDOWN = /\.(md|mdx|markdown)$/i
const LINK = /\]\((?:<([^<>]{1,500})>|((?:[^\s()<]|\([^\s()]{0,99}\)){1,500}))(?: "[^"]*")?\)|^\[[^\]^]+\]: +(\S+)$/g
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/)/i

export const links: Rule = {
  name: msg`broken relative links`,
  topic: /\blinks?\b|reference|correct|consisten|链接|引用|正确/i,
  find(document, snapshot) {
    if (!MARKDOWN.test(document.path)) return []
    const known = new Map<string, ReadonlySet<string> | undefined>()
    const sectionsOf = (path: string): ReadonlySet<string> | undefined => {
      if (!known.has(path)) known.set(path, sections(snapshot.read(path)))
      return known.get(path)
    }
    const hits = scan(document.prose, LINK, (match) => {
      const target = match[1] ?? match[2] ?? match[3] ?? ''
      if (ELSEWHERE.test(target)) return undefined
      const [file = '', fragment] = target
        .replace(/\?[^#]*/, '')
        .split('#')
        .map(decode)
      const path = file ? posix.join(posix.dirname(document.path), file) : document.path
      if (!snapshot.has(path)) return leaves(path) ? undefined : missing(target, snapshot)
      if (!fragment || !MARKDOWN.test(path) || sectionsOf(path)?.has(fragment.toLowerCase()) !== false) return undefined
      return {
        claim: msg`The link to "${target}" leads to no heading.`,
        reason: msg`${path} has no such section. Write it, or correct the link.`,
        severity: 'medium',
      }
    })
    // Links that merely leave the sources may be sound, so a file gets one note for them all.
    const first = hits.find(({ severity }) => severity === 'low')
    return hits.filter((hit) => hit.severity !== 'low' || hit === first)
  },
}

function missing(target: string, snapshot: Snapshot): Omit<Hit, 'line' | 'text'> {
  return snapshot.whole
    ? {
        claim: msg`The link to "${target}" leads to no file.`,
        reason: msg`Add the file, or correct the link.`,
        severity: 'medium',
      }
    : {
        claim: msg`The link to "${target}" leads to none of the files under review.`,
        reason: msg`It is broken unless the file exists outside them. Only the first such link of a file is reported.`,
        severity: 'low',
      }
}

/** The fragments that GitHub gives to a file's headings, and its explicit ids. */
function sections(document: Document | undefined): ReadonlySet<string> | undefined {
  if (!document) return undefined
  const { lines, prose } = document
  const found = new Set(['top'])
  for (const [at, line] of lines.entries()) {
    if (!prose[at]) continue
    for (const [, id, custom] of line.matchAll(/\b(?:id|name)=["']([^"']+)|\{#([\w-]+)\}/g))
      found.add((id ?? custom ?? '').toLowerCase())
    if (!/^ {0,3}#{1,6}\s/.test(line) && !/^(=+|-+)\s*$/.test(lines[at + 1] ?? '')) continue
    const title = line.replace(/\]\([^()]*\)|<[^<>]*>|#/g, '').trim()
    const slug = title
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
    let unique = slug
    for (let n = 1; found.has(unique); n++) unique = `${slug}-${n}`
    found.add(unique)
  }
  return found
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part)
  } catch {
    // A bare percent sign is part of the name.
    return part
  }
}
