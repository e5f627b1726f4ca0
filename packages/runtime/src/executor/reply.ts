import { type AdapterFailure, limits, type Reply, type Usage } from '@conductor/contract'
import { failureCodes } from '@conductor/contract/internal'
import { messageOf } from '../core/errors.ts'
import type { Secrets } from '../core/secrets.ts'
import { clip } from '../core/text.ts'
import type { AgentResult } from '../core/job.ts'

export type ReplyFields = Pick<AgentResult, 'failure' | 'answer' | 'masks' | 'usage' | 'conversation' | 'warnings'>

/** An adapter may be anyone's code, so nothing in its reply is taken on trust. */
export function readReply(reply: Reply | undefined, secrets: Secrets): ReplyFields {
  const { redact } = secrets
  const common = {
    usage: usageOf(reply?.usage),
    conversation: typeof reply?.conversation === 'string' ? reply.conversation : null,
    warnings: Array.isArray(reply?.warnings) ? reply.warnings.map((text) => clip(redact(String(text)), 1000)) : [],
  }
  const failed = (failure: AdapterFailure): ReplyFields => ({
    ...common,
    answer: null,
    failure: { ...failure, message: clip(redact(String(failure.message)), 4000) },
  })
  if (reply?.status === 'failed' && failureCodes.includes(reply.failure?.code)) return failed(reply.failure)
  if (reply?.status !== 'answered')
    return failed({ code: 'incomplete', message: 'The adapter gave neither an answer nor a known failure code.' })

  let text: string
  try {
    text = typeof reply.answer === 'string' ? reply.answer : (JSON.stringify(reply.answer ?? undefined) ?? '')
  } catch (error) {
    return failed({ code: 'malformed_result', message: `The adapter's answer is not JSON: ${messageOf(error)}` })
  }
  if (Buffer.byteLength(text) > limits.answerBytes)
    return failed({ code: 'output_limit', message: 'The answer is larger than the limit of 8 MiB.' })
  const masks = secrets.masksFor(text)
  return { ...common, failure: null, answer: redact(text).toWellFormed(), ...(masks.length > 0 && { masks }) }
}

function usageOf(usage: Partial<Usage> | undefined): Usage {
  const amount = (value: unknown): number | null =>
    typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : null
  return { inputTokens: amount(usage?.inputTokens), outputTokens: amount(usage?.outputTokens), usd: amount(usage?.usd) }
}
