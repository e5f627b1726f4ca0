// The input that `done` and `fix` share. The CLI fills it in from the config.
import { english, msg } from '@conductor/contract/internal/text'
import { z } from 'zod'

const command = z.string().trim().min(1)
const commands = z.record(
  z.string().min(1),
  z.union([command, z.strictObject({ run: command, junit: command.optional() })]),
)

export const projectFields = {
  checks: commands
    .optional()
    .describe(english(msg`Shell commands by name, in place of the checks that would be found`)),
  tests: z
    .array(z.string().min(1))
    .default([])
    .describe(english(msg`Globs of test files, besides the usual names`)),
}

export const hunkFields = {
  hunks: z
    .boolean()
    .default(false)
    .describe(english(msg`Break the changed code on purpose, and see whether a test notices`)),
  within: z
    .templateLiteral(
      [z.number().positive(), z.enum(['ms', 's', 'm', 'h'])],
      english(msg`Give a time such as '90s' or '10m'`),
    )
    .optional()
    .describe(english(msg`The time for --hunks. Default 5m`)),
}

export const rounds = z
  .number()
  .int()
  .min(1)
  .max(20)
  .default(3)
  .describe(english(msg`How often each agent may try a task`))
