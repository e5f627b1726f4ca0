import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Config, ContractError } from '@conductor/contract'
import { z } from 'zod'
import { defaultExportOf } from './module.ts'

export const CONFIG_FILES = [
  'conductor.config.ts',
  'conductor.config.mts',
  'conductor.config.js',
  'conductor.config.mjs',
]

const shape = (): z.ZodType => {
  const adapter = z.looseObject({ apiVersion: z.literal(1) }, 'is not an adapter, such as codex() or command(path)')
  const agent = z.union([z.string(), adapter], 'is neither the name of an agent nor an adapter')
  const host = z
    .string()
    .regex(
      /^((\*\.)?[\w.-]+|\[[\da-f:]+\])(:\d+)?$/i,
      "is not a host such as 'example.com', '*.example.com' or 'localhost:8080'",
    )
  const price = z.number().nonnegative()
  const duration = z.string().regex(/^\d+(?:\.\d+)?(?:ms|s|m|h|d)$/, "is not a duration such as '30m'")
  const pool = { address: z.string(), store: z.string(), lostAfter: duration.optional(), patience: duration.optional() }
  const cap = z.strictObject({
    tokens: z.int().positive(),
    usd: z.number().positive(),
    concurrency: z.int().positive(),
    timeout: duration,
  })
  return z.strictObject({
    agent: agent.optional(),
    reviewer: agent.optional(),
    agents: z.record(z.string(), adapter).optional(),
    prices: z.record(z.string(), z.strictObject({ input: price, output: price })).optional(),
    passEnv: z.array(z.string()).optional(),
    sandbox: z.enum(['auto', 'required', 'strict', 'off']).optional(),
    allowHosts: z.array(host).optional(),
    allowRead: z.array(z.string().min(1)).optional(),
    lang: z.enum(['en', 'zh']).optional(),
    temporal: z.strictObject(pool).optional(),
    done: z
      .strictObject({ checks: z.record(z.string(), z.string().trim().min(1)), tests: z.array(z.string().min(1)) })
      .partial()
      .optional(),
    chat: z.strictObject({ cap: cap.partial().optional() }).optional(),
  })
}

/** The workspace's optional conductor.config.ts. */
export async function loadConfig(workspace = '.'): Promise<Config> {
  const file = CONFIG_FILES.find((name) => existsSync(resolve(workspace, name)))
  return file ? validated(file, await defaultExportOf(resolve(workspace, file))) : {}
}

/** A config as if `file` held `source`. */
export const loadConfigFrom = async (file: string, source: string): Promise<Config> =>
  validated(file, await defaultExportOf(resolve(file), source))

function validated(file: string, config: unknown): Config {
  const { error } = shape().safeParse(config)
  if (!error) return config as Config
  const fix = 'Default-export an object with the fields that docs/cli.md lists.'
  throw new ContractError(
    `config ${file}`,
    error.issues.map(({ path, message }) => ({ path: path.map(String).join('.'), message, fix })),
  )
}
