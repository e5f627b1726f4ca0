/** A needle is found by its opening: `indexOf` with all of a long one can take quadratic time. */
const OPENING = 48
/** Comparing at each opening is quadratic in repetitive text, so after this many the search changes its method. */
const DIRECT_TRIES = 16

/** Visits the start of each occurrence, overlapping ones too, until `visit` returns true. Takes linear time. */
export function eachOccurrence(text: string, needle: string, visit: (at: number) => boolean): void {
  const opening = needle.slice(0, OPENING)
  for (let at = text.indexOf(opening), tries = 0; at >= 0; at = text.indexOf(opening, at + 1)) {
    if (++tries > DIRECT_TRIES) return knuthMorrisPratt(text, needle, at, visit)
    if (text.slice(at, at + needle.length) === needle && visit(at)) return
  }
}

function knuthMorrisPratt(text: string, needle: string, from: number, visit: (at: number) => boolean): void {
  const fallback = new Int32Array(needle.length)
  const advance = (matched: number, code: number): number => {
    let length = matched
    while (length > 0 && needle.charCodeAt(length) !== code) length = fallback[length - 1] ?? 0
    return needle.charCodeAt(length) === code ? length + 1 : 0
  }
  for (let at = 1; at < needle.length; at++) fallback[at] = advance(fallback[at - 1] ?? 0, needle.charCodeAt(at))
  const opening = needle.slice(0, OPENING)
  for (let at = from, matched = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(opening, at)
    if (at < 0) return
    matched = advance(matched, text.charCodeAt(at))
    if (matched === needle.length && visit(at + 1 - matched)) return
  }
}

/** The index of the last of the ascending `values` that is at most `limit`, or 0. */
export function lastAtOrBefore(values: readonly number[], limit: number): number {
  let low = 0
  let high = values.length - 1
  while (low < high) {
    const middle = (low + high + 1) >>> 1
    if ((values[middle] ?? 0) <= limit) low = middle
    else high = middle - 1
  }
  return low
}
