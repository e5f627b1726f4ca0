// What workers leave in the shared store. The coordinator takes none of it unchecked.
import { type Capabilities, english, msg } from '@conductor/contract/internal/text'
import { failureCodes } from '@conductor/contract/internal'
import { z } from 'zod'
import { Hash } from './protocol.ts'

const text = z.string().nullable()
const size = z.int().nonnegative()
const amount = z.number().nonnegative().nullable()
const masks = z.array(z.string()).exactOptional()
const logName = z.string().regex(/^(prompt|result|(outputs|tests)\.json|(setup-)?std(out|err))$/)
const path = z.string().refine((name) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(name), english(msg`leaves its folder`))

export const WorkerName = z.string().regex(/^[^\p{C}]{1,200}$/u)

export const JobResultShape = z.object({
  process: z.object({
    command: text,
    exitCode: z.int().nullable(),
    signal: text,
    spawnError: text,
    stopped: z.enum(['timeout', 'idle', 'lingered', 'log_limit', 'cancelled']).nullable(),
    stderr: z.string(),
    swept: size,
  }),
  files: z.record(logName, Hash),
  sandbox: z.enum(['os', 'harness', 'none']),
  confined: z.literal(true).exactOptional(),
  widened: z
    .object({
      network: z.enum(['open', 'listed', 'none']).exactOptional(),
      reads: z.enum(['open', 'listed']).exactOptional(),
    })
    .exactOptional(),
  blocked: z
    .array(
      z.object({
        kind: z.enum(['host', 'path', 'file', 'variable']),
        name: z.string(),
        namedIn: z.string().exactOptional(),
      }),
    )
    .exactOptional(),
  touched: z.array(z.string()).exactOptional(),
  worker: WorkerName,
})

export const AgentResultShape = JobResultShape.extend({
  failure: z
    .object({
      code: z.enum(failureCodes),
      message: z.string(),
      transient: z.boolean().exactOptional(),
      retryAfterMs: z.number().catch(0).exactOptional(),
      conversationLost: z.boolean().exactOptional(),
    })
    .nullable(),
  answer: text,
  masks,
  usage: z.object({ inputTokens: amount, outputTokens: amount, usd: amount }),
  conversation: text,
  warnings: z.array(z.string()),
  artifacts: z.array(z.object({ name: path, sha256: Hash, bytes: size, masks })),
  changes: Hash.nullable(),
  cwd: text,
  touched: z.array(z.string()),
  ignored: z.array(z.string()).exactOptional(),
})

/** `base`: the tree that the result's patch was made from. */
export const Delivery = z.object({
  result: z.unknown(),
  logs: z.array(z.object({ name: logName, hash: Hash, size })),
  base: Hash.nullable(),
})
export type Delivery = z.infer<typeof Delivery>

const entry = z.strictObject({ mode: z.enum(['file', 'exec', 'link']), hash: Hash, size, link: z.string().optional() })

export const Changes = z.array(z.object({ path, before: entry.nullable(), after: entry.nullable() }))

const capabilities = z.object({
  installed: z.boolean(),
  version: text,
  family: text,
  continues: z.boolean(),
  reportsTokens: z.boolean(),
  reportsCost: z.boolean(),
  model: z.string().optional(),
  confines: z.boolean().exactOptional(),
  tested: z.boolean().exactOptional(),
  credential: z.string().exactOptional(),
  problem: z.string().exactOptional(),
}) satisfies z.ZodType<Capabilities>

/** `capabilities` is `null` when the question was only whether anyone runs commands. */
export const Probed = z.object({ capabilities: capabilities.nullable(), sandbox: z.enum(['os', 'none']) })
export type Probed = z.infer<typeof Probed>

export const Fault = z.object({
  worker: WorkerName,
  code: z.enum(['unavailable', 'damaged', 'io']),
  message: z.string(),
})
export type Fault = z.infer<typeof Fault>
