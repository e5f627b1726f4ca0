// Whether two claims about the same lines say the same thing. It errs towards "no": a repeat that is taken for new
// costs a glance, while a new bug that is taken for a dismissed one would pass the gate.

/** Words that most findings have, whatever they are about. */
const COMMON = new Set(
  `a about after all allow allows allowing also an and any are as at be because before but by call called can cannot
   cause causes check checked checks code could do does error fail fails file for from function handle handled handling
   has have here if in incorrect input into is issue it its lack lacks lead leads line make makes may method might
   missing must need needs never no not of on only or possible potential problem risk should so than that the their then
   there this through to unsafe use used user uses using value variable via vulnerability vulnerable was when where
   which while will with without would wrong`.split(/\s+/),
)
const COMMON_CHINESE = /缺少|没有|可能|导致|存在|问题|风险|漏洞|检查|错误|函数|代码|用户|输入|[的了在是未会中和与]/gu

const NAMED =
  /[`"“]([^`"”]+)[`"”]|(\w+) ?(?:param(?:eter)?s?|arguments?|fields?|headers?|columns?|cookies?|propert(?:y|ies)|参数|字段)/g

/** At least this share of the shorter claim's terms, and this many, must be in the other. */
const MIN_SHARE = 0.6
const MIN_SHARED = 2

export const normalizeWording = (claim: string): string =>
  claim
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '')
    .trim()

/** `code` is the cited text. Its names do not count, since any two findings about it would share them. */
export function saysTheSame(a: string, b: string, code: string): boolean {
  if (normalizeWording(a) === normalizeWording(b)) return true
  const cited = findTerms(code)
  const [first, second] = [findTerms(a).difference(cited), findTerms(b).difference(cited)]
  const shared = first.intersection(second).size
  return shared >= MIN_SHARED && shared >= MIN_SHARE * Math.min(first.size, second.size)
}

/** Whether `claim` is the dismissed one again. Like words are not enough: it must be about the very same things. */
export function repeatsClaim(dismissed: string, claim: string, code: string): boolean {
  if (!saysTheSame(dismissed, claim, code)) return false
  if (findSubjects(dismissed, code).symmetricDifference(findSubjects(claim, code)).size > 0) return false
  const addsTerm = findTerms(claim).difference(findTerms(dismissed)).size > 0
  // Someone who repeats a sentence, and puts another word into it, means something else.
  return !addsTerm || !sharesFrame(dismissed, claim)
}

/** The names that a claim points at: those of the cited code, those in quotes, and "the id" of "the id parameter". */
function findSubjects(claim: string, code: string): Set<string> {
  const inCode = new Set(splitWords(code))
  const named = [...normalizeWording(claim).matchAll(NAMED)].flatMap((found) => splitWords(found.slice(1).join(' ')))
  const cited = splitWords(claim).filter((word) => inCode.has(word) && !COMMON.has(word))
  return new Set([...cited, ...named.filter((word) => !COMMON.has(word) || inCode.has(word))])
}

/** The two begin and end alike, for half of the shorter one or more. */
function sharesFrame(a: string, b: string): boolean {
  const [first, second] = [splitWords(a), splitWords(b)]
  const shorter = Math.min(first.length, second.length)
  let [start, end] = [0, 0]
  while (start < shorter && first[start] === second[start]) start++
  while (start + end < shorter && first.at(-1 - end) === second.at(-1 - end)) end++
  return start + end >= shorter / 2
}

/** Each Chinese character is one. */
const splitWords = (text: string): string[] =>
  normalizeWording(text).match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu) ?? []

function findTerms(text: string): Set<string> {
  const plain = normalizeWording(text).replace(COMMON_CHINESE, ' ')
  const words = plain.match(/(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu) ?? []
  const pairs = plain.matchAll(/(?=(\p{Script=Han}{2}))/gu).map(([, pair = '']) => pair)
  return new Set([...words.filter((word) => !COMMON.has(word)).map(stem), ...pairs])
}

const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(?:ions?|ing|ed|es|e|s)$/u, '')
