import { limits } from '@conductor/contract'

export interface Scan {
  /** `cut`: the text ended inside the object. `broken`: a syntax error at `end`. */
  readonly outcome: 'complete' | 'cut' | 'broken' | 'deep'
  /** Just past what was read. */
  readonly end: number
  /** The first character that JSON does not allow. It is past `end` when it lies inside a string. */
  readonly fault: number
  /** The object's own keys, as far as it was read, repeats included. */
  readonly keys: readonly string[]
  /** How many objects and arrays were still open at `end`. */
  readonly open: number
}

const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y

/** Reads one JSON object that starts at `start`, looking at each character once. */
export function scanObject(text: string, start: number): Scan {
  const closers: string[] = []
  const keys: string[] = []
  let expecting: 'value' | 'key' | 'colon' | 'comma' = 'value'
  let mayClose = false
  let at = start
  const stop = (outcome: Scan['outcome'], fault = at): Scan => ({ outcome, end: at, fault, keys, open: closers.length })

  while (at < text.length) {
    const char = text.charAt(at)
    if (char === ' ' || char === '\n' || char === '\r' || char === '\t') {
      at++
      continue
    }
    const closable = mayClose || expecting === 'comma'
    mayClose = false
    if (closable && char === closers.at(-1)) {
      closers.pop()
      at++
      if (closers.length === 0) return stop('complete')
      expecting = 'comma'
    } else if (expecting === 'colon' || expecting === 'comma') {
      if (char !== (expecting === 'colon' ? ':' : ',')) return stop('broken')
      expecting = expecting === 'comma' && closers.at(-1) === '}' ? 'key' : 'value'
      at++
    } else if (char === '"') {
      const last = skipStringContent(text, at + 1)
      if (text.charAt(last) !== '"') return stop('broken', last)
      const end = last + 1
      if (expecting === 'key' && closers.length === 1) keys.push(JSON.parse(text.slice(at, end)) as string)
      expecting = expecting === 'key' ? 'colon' : 'comma'
      at = end
    } else if (expecting === 'key') {
      return stop('broken')
    } else if (char === '{' || char === '[') {
      if (closers.push(char === '{' ? '}' : ']') > limits.answerDepth) return stop('deep')
      expecting = char === '{' ? 'key' : 'value'
      mayClose = true
      at++
    } else {
      SCALAR.lastIndex = at
      if (!SCALAR.test(text)) return stop('broken')
      at = SCALAR.lastIndex
      expecting = 'comma'
    }
  }
  return stop('cut')
}

/** Where a broken object would close, going by brackets outside strings. -1: it never does. */
export function endOfBroken(text: string, { end, open }: Scan): number {
  let depth = open
  let quoted = false
  for (let at = end; at < text.length; at++) {
    const char = text.charAt(at)
    if (char === '\\') at++
    else if (char === '"') quoted = !quoted
    else if (!quoted && (char === '{' || char === '[')) depth++
    else if (!quoted && (char === '}' || char === ']') && --depth === 0) return at + 1
  }
  return -1
}

/** Where a string's content stops: at its closing mark, at something that it may not hold, or at the end of the text. */
function skipStringContent(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === 0x22 || code < 0x20) return at
    if (code !== 0x5c) continue
    ESCAPE.lastIndex = at
    if (!ESCAPE.test(text)) return at
    at = ESCAPE.lastIndex - 1
  }
  return text.length
}
