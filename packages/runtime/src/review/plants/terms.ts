// The words of a line that a finding could be about.

const PROSE_FILE = /\.(?:md|mdx|markdown|txt|rst|adoc|org|tex|docx|pdf)$|(?:^|\/)(?:README|LICENSE|NOTES|TODO)$/i
const DATA_FILE = /\.(?:jsonl?|ya?ml|toml|ini|csv|tsv|xml|html?|css|svg|lock|log|env)$/i

export type FileKind = 'code' | 'prose' | 'data'

export const classifyFile = (path: string): FileKind =>
  PROSE_FILE.test(path) ? 'prose' : DATA_FILE.test(path) ? 'data' : 'code'

const KEYWORDS = new Set(
  `abstract array assert async await bool boolean break case catch class console const continue default defer done echo
  elif else enum error esac except export extends false final finally float from func function impl implements import
  instanceof interface lambda length local match math module none null number object override package pass print
  private promise protected public raise range readonly require return self some static string struct super switch then
  this throw throws true type typeof undefined unknown usize void while with yield`.split(/\s+/),
)
const COMMON_WORDS = new Set(
  `across against already although always another anything around because before behind between cannot during either
  enough everything except however inside instead itself neither nothing others otherwise rather should something
  themselves therefore though through together toward unless whatever whether within without`.split(/\s+/),
)

// Intl.Segmenter would cut Chinese better, but its dictionary changes with Node's version, and cache keys must not.
const CHINESE_JOINTS = /[的了和与及或在是将把由从对为于并且但而也都就不没有每各第会要需应可]/u

export const isComment = (line: string): boolean => /^\s*(?:\/\/|\/\*|\*|#|--|<!--)/.test(line)

/** The line without its strings and its trailing comment. */
export const bareCode = (line: string): string =>
  isComment(line) ? '' : line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, '""').replace(/\s(?:\/\/|#).*/, '')

export function findTerms(line: string, kind: FileKind): string[] {
  if (kind === 'code') {
    const names = bareCode(line).match(/(?<![\p{L}\p{N}_$.])[A-Za-z_]\w{3,39}(?![\p{L}\p{N}_$])/gu) ?? []
    return [...new Set(names)].filter((name) => !KEYWORDS.has(name.toLowerCase()))
  }
  const words = line.match(/(?<![\p{L}\p{N}_])[A-Za-z]\w{5,39}(?![\p{L}\p{N}_])/gu) ?? []
  const chinese = (line.match(/\p{sc=Han}+/gu) ?? []).flatMap((run) => run.split(CHINESE_JOINTS))
  return [
    ...new Set([
      ...words.filter((word) => !COMMON_WORDS.has(word.toLowerCase()) && !/(?:ly|ed)$/.test(word)),
      ...chinese.filter((word) => word.length >= 2 && word.length <= 6),
    ]),
  ]
}

/** How often `term`, which came from `findTerms`, stands in `text` as a whole word. */
export function countTerm(text: string, term: string): number {
  const pattern = /^\w+$/.test(term) ? `(?<![\\p{L}\\p{N}_$])${term}(?![\\p{L}\\p{N}_$])` : term
  return text.includes(term) ? (text.match(new RegExp(pattern, 'gu'))?.length ?? 0) : 0
}
