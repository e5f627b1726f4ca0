// The input that `done` and `fix` share. The CLI fills it in from the config.
import { z } from 'zod'

const command = z.string().trim().min(1)
const commands = z.record(
  z.string().min(1),
  z.union([command, z.strictObject({ run: command, junit: command.optional() })]),
)

export const projectFields = {
  checks: commands.optional().describe('Shell commands by name, in place of the checks that would be found'),
  tests: z.array(z.string().min(1)).default([]).describe('Globs of test files, besides the usual names'),
}

export const hunkFields = {
  hunks: z.boolean().default(false).describe('Break the changed code on purpose, and see whether a test notices'),
  within: z
    .templateLiteral([z.number().positive(), z.enum(['ms', 's', 'm', 'h'])], "Give a time such as '90s' or '10m'")
    .optional()
    .describe('The time for --hunks. Default 5m'),
}

export const rounds = z.number().int().min(1).max(20).default(3).describe('How often each agent may try a task')
