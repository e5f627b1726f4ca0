import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Config, ContractError } from '@conductor/contract'
import { english, fromKey, msg } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { defaultExportOf } from './module.ts'

export const CONFIG_FILES = [
  'conductor.config.ts',
  'conductor.config.mts',
  'conductor.config.js',
  'conductor.config.mjs',
]

const shape = (): z.ZodType => {
  const adapter = z.looseObject(
    { apiVersion: z.literal(1) },
    english(msg`is not an adapter, such as codex() or command(path)`),
  )
  const agent = z.union([z.string(), adapter], english(msg`is neither the name of an agent nor an adapter`))
  const host = z
    .string()
    .regex(
      /^\*$|^((\*\.)?[\w.-]+|\[[\da-f:]+\])(:\d+)?$/i,
      english(msg`is not a host such as 'example.com', '*.example.com' or 'localhost:8080'`),
    )
  const command = z.string().trim().min(1)
  const price = z.number().nonnegative()
  const duration = z.string().regex(/^\d+(?:\.\d+)?(?:ms|s|m|h|d)$/, english(msg`is not a duration such as '30m'`))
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
      .strictObject({
        checks: z.record(z.string(), z.union([command, z.strictObject({ run: command, junit: command.optional() })])),
        tests: z.array(z.string().min(1)),
        hunks: z.boolean(),
        affected: z.boolean(),
        failOn: z.enum(['critical', 'high', 'medium', 'low']),
      })
      .partial()
      .optional(),
    chat: z.strictObject({ cap: cap.partial().optional() }).optional(),
  })
}

/** The file that `--config` names, or `false` for `--no-config`. `undefined`: the workspace's own, if it has one. */
export type ConfigChoice = string | false | undefined

export const configChoice = (args: Args): ConfigChoice => (args.off('config') ? false : args.text('config'))

export async function loadConfig(choice?: ConfigChoice): Promise<Config> {
  if (typeof choice === 'string' && !statSync(choice, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(msg`There is no config file ${choice}. Check its path, or use --no-config.`)
  const file = choice ?? CONFIG_FILES.find((name) => existsSync(name))
  return file ? validateConfig(file, await defaultExportOf(resolve(file))) : {}
}

export function validateConfig(file: string, config: unknown): Config {
  const { error } = shape().safeParse(config)
  if (!error) return config as Config
  const fix = msg`Default-export an object with the fields that docs/reference/config.md lists.`
  throw new ContractError(
    msg`config ${file}`,
    error.issues.map(({ path, message }) => ({ path: path.map(String).join('.'), message: fromKey(message), fix })),
  )
}
