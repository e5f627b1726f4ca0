// Only the holder of a run's lock appends. Others leave a request here, and wait for the reply beside it.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { messageOf, parseWorded, stringifyWorded, type Text } from '@conductor/contract/internal/text'
import type { Response } from './respond.ts'
import { ConductorError, type ErrorCode } from '../core/errors.ts'
import { makeFolders, namesIn, readIfPresent, remove, replaceFile } from '../core/files.ts'
import { type Identity, isAlive, ownIdentity } from '../core/identity.ts'

export type Request =
  | { readonly type: 'pause' | 'cancel'; readonly by: string }
  | { readonly type: 'decide'; readonly response: Response }

type Reply = { readonly error?: { readonly code: ErrorCode; readonly message: Text } }

export interface Posted {
  /** Whether the owner has carried it out. Throws its refusal. */
  isDone(): boolean
  withdraw(): void
}

export function post(runFolder: string, request: Request): Posted {
  const file = join(runFolder, 'inbox', `${Date.now()}-${randomUUID()}`)
  makeFolders(join(runFolder, 'inbox'))
  replaceFile(`${file}.request`, JSON.stringify({ request, from: ownIdentity() }))
  return {
    isDone() {
      const bytes = readIfPresent(`${file}.reply`)
      const { error } = bytes ? parseWorded<Reply>(bytes.toString()) : {}
      if (error) throw new ConductorError(error.code, error.message)
      return bytes !== undefined
    },
    withdraw() {
      for (const ending of ['request', 'reply']) remove(`${file}.${ending}`)
    },
  }
}

/** Carries out the waiting requests, oldest first. One whose sender has died is dropped: nobody expects it any more. */
export async function serveInbox(runFolder: string, carryOut: (request: Request) => Promise<void>): Promise<void> {
  const names = namesIn(join(runFolder, 'inbox')).filter((name) => name.endsWith('.request'))
  for (const name of names.toSorted()) {
    const file = join(runFolder, 'inbox', name)
    const letter = parse(readIfPresent(file))
    remove(file)
    if (!letter?.from || isAlive(letter.from) === false) continue
    const reply = await carryOut(letter.request).then(
      (): Reply => ({}),
      (error: unknown): Reply => {
        if (error instanceof ConductorError) return { error: { code: error.code, message: messageOf(error) } }
        throw error
      },
    )
    replaceFile(file.replace(/request$/, 'reply'), stringifyWorded(reply))
  }
}

function parse(bytes: Buffer | undefined): { request: Request; from?: Identity } | undefined {
  try {
    return JSON.parse(String(bytes)) as { request: Request; from: Identity }
  } catch {
    return undefined
  }
}
