import type { IncomingHttpHeaders } from 'node:http'
import { z } from 'zod'
import type { ModelRequest, ModelUsage, ReplyStep } from './script.ts'

/** One wire protocol. The server owns the connection; a protocol only translates. */
export interface Protocol {
  /** How the paths that it serves end. */
  readonly path: string
  /** Throws when the body is not a request of this protocol. */
  open(body: unknown, headers: IncomingHttpHeaders): Exchange
  errorBody(status: number, message: string): unknown
}

export interface Exchange {
  readonly request: ModelRequest
  /** The harness wants a title for the chat, which is no part of the script. */
  readonly wantsTitle: boolean
  readonly streamed: boolean
  /** The response's body. For `cut` and `stall`, the part that comes before the fault. */
  reply(step: ReplyStep, usage: ModelUsage | null): string
}

/** Message content as one string, whether it came as one or in parts. */
export const Text = z
  .union([z.string(), z.array(z.object({ text: z.string().default('') }))])
  .nullish()
  .transform((content) => (Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? '')))

export const answerText = (answer: unknown): string => (typeof answer === 'string' ? answer : JSON.stringify(answer))

export const keyOf = ({ authorization, 'x-api-key': key }: IncomingHttpHeaders): string | undefined =>
  authorization?.replace(/^Bearer /, '') ?? key?.toString()

/** Server-sent events that are named after their `type`. */
export const namedEvents = (events: readonly ({ type: string } & Record<string, unknown>)[]): string =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')

export const notAStep = (step: unknown): Error =>
  new Error(`${JSON.stringify(step)} is not a step. To answer, return { answer: … }.`)
