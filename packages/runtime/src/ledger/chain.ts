import { listMessages, msg, restoreMessages, type StoredMessage, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { sha256 } from '../core/files.ts'
import { FORMAT, type LedgerEvent, type Stamped } from './events.ts'

const LF = 0x0a
const SEAL = /^,"hash":"([0-9a-f]{64})"\}$/
const SEAL_LENGTH = 75

/** One line of the ledger. Its hash covers the previous hash and the line's own text up to the `hash` field. */
export function sealLine(
  event: LedgerEvent,
  seq: number,
  previous: string,
  now = Date.now(),
): { line: string; stamped: Stamped } {
  const body = { seq, at: new Date(now).toISOString(), ...event }
  const messages = listMessages(event)
  const text = JSON.stringify(messages ? { ...body, messages } : body).slice(0, -1)
  const hash = sha256(previous + text)
  return { line: `${text},"hash":"${hash}"}\n`, stamped: Object.assign(body, { hash }) }
}

export interface ChainEnd {
  /** How many bytes are sound. Any after them are a torn last line. */
  readonly sound: number
  readonly torn: boolean
}

/** Gives each event to `visit`. Throws on damage anywhere but in a last line that was never written whole. */
export function readChain(bytes: Buffer, file: string, visit: (event: Stamped) => void): ChainEnd {
  let previous = ''
  let start = 0
  for (let seq = 1; start < bytes.length; seq++) {
    const feed = bytes.indexOf(LF, start)
    const end = feed < 0 ? bytes.length : feed
    const line = bytes.toString('utf8', start, end)
    const event = parse(line)
    if (!event && end >= bytes.length - 1 && seq > 1) return { sound: start, torn: true }
    if (!event) throw damage(file, seq, msg`is not an event`)
    if (seq === 1) assertFormat((event as { format?: unknown }).format, file)
    const hash = SEAL.exec(line.slice(-SEAL_LENGTH))?.[1]
    if (event.seq !== seq) throw damage(file, seq, msg`is event ${event.seq}, so a line was dropped, added or moved`)
    if (hash !== sha256(previous + line.slice(0, -SEAL_LENGTH))) throw damage(file, seq, msg`does not match its hash`)
    visit(takeMessages(event))
    previous = hash
    start = end + 1
  }
  if (!previous) throw damage(file, 1, msg`is missing`)
  return { sound: bytes.length, torn: false }
}

function takeMessages(line: Stamped & { messages?: StoredMessage[] }): Stamped {
  if (!line.messages) return line
  const { messages, ...event } = line
  return restoreMessages(event, messages)
}

export function assertFormat(format: unknown, file: string): void {
  if (typeof format !== 'number' || format <= FORMAT) return
  throw new ConductorError(
    'format',
    msg`${file} has format version ${format}, and this Conductor reads up to ${FORMAT}. Upgrade Conductor to open it.`,
  )
}

function parse(line: string): Stamped | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return typeof value === 'object' && value !== null ? (value as Stamped) : undefined
  } catch {
    return undefined
  }
}

const damage = (file: string, line: number, what: Text): ConductorError =>
  new ConductorError(
    'damaged',
    msg`The ledger is damaged: line ${line} of ${file} ${what}. Restore the file from a copy, or start a new run.`,
  )
