import { limits, type Usage } from '@conductor/contract'
import {
  type AdapterFailure,
  clipText,
  isText,
  messageOf,
  msg,
  readText,
  type Reply,
  type Text,
  withMessages,
} from '@conductor/contract/internal/text'
import { failureCodes } from '@conductor/contract/internal'
import type { Secrets } from '../core/secrets.ts'
import type { AgentResult } from '../core/job.ts'

export type ReplyFields = Pick<AgentResult, 'failure' | 'answer' | 'masks' | 'usage' | 'conversation' | 'warnings'>

/** An adapter may be anyone's code, so nothing in its reply is taken on trust. */
export function readReply(reply: Reply | undefined, secrets: Secrets): ReplyFields {
  const { redact, redactText } = secrets
  const tidy = (text: unknown, most: number): Text => clipText(redactText(isText(text) ? text : String(text)), most)
  const common = {
    usage: usageOf(reply?.usage),
    conversation: typeof reply?.conversation === 'string' ? reply.conversation : null,
    warnings: Array.isArray(reply?.warnings)
      ? withMessages<readonly Text[]>(reply.warnings).map((text) => tidy(text, 1000))
      : [],
  }
  const failed = (failure: AdapterFailure): ReplyFields => ({
    ...common,
    answer: null,
    failure: { ...failure, message: tidy(readText(failure, 'message'), 4000) },
  })
  if (reply?.status === 'failed' && failureCodes.includes(reply.failure?.code)) return failed(reply.failure)
  if (reply?.status !== 'answered')
    return failed({ code: 'incomplete', message: msg`The adapter gave neither an answer nor a known failure code.` })

  let text: string
  try {
    text = typeof reply.answer === 'string' ? reply.answer : (JSON.stringify(reply.answer ?? undefined) ?? '')
  } catch (error) {
    return failed({ code: 'malformed_result', message: msg`The adapter's answer is not JSON: ${messageOf(error)}` })
  }
  if (Buffer.byteLength(text) > limits.answerBytes)
    return failed({ code: 'output_limit', message: msg`The answer is larger than the limit of 8 MiB.` })
  const masks = secrets.masksFor(text)
  return { ...common, failure: null, answer: redact(text).toWellFormed(), ...(masks.length > 0 && { masks }) }
}

function usageOf(usage: Partial<Usage> | undefined): Usage {
  const amount = (value: unknown): number | null =>
    typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : null
  return { inputTokens: amount(usage?.inputTokens), outputTokens: amount(usage?.outputTokens), usd: amount(usage?.usd) }
}
