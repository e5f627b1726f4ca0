// The form of the values that fields are made of.
import { msg } from './text/index.ts'
import { z } from 'zod'
import { DURATION, durationMs } from './duration.ts'
import { withFix } from './problems.ts'

const LONGEST_TIMER_MS = 2 ** 31 - 1

export const text = z.string().regex(/\S/, withFix(msg`is empty`, msg`Write it out.`))

export const zodSchema = z.custom<z.ZodType>(
  (value) => typeof value === 'object' && value !== null && '_zod' in value && 'safeParse' in value,
  withFix(msg`is not a zod 4 schema`, msg`Pass one such as z.object({ … }), with z imported from 'zod' 4.`),
)

export const name = z
  .string()
  .max(200, withFix(msg`is longer than 200 characters`, msg`Shorten the name, and put the rest in the brief.`))
  .refine(
    (value) => /^[^\s@]/.test(value) && !/[\p{Cc}/]/u.test(value) && value !== '__proto__',
    withFix(
      msg`is not a usable name`,
      msg`Use one that is not empty, has no "/" or control character, and does not start with "@" or a space.`,
    ),
  )

export const duration = z
  .string({ error: withFix(msg`is not a duration`, msg`Write one such as '500ms', '90s', '10m' or '2h'.`) })
  .regex(DURATION, {
    error: withFix(msg`is not a duration`, msg`Write one such as '500ms', '90s', '10m' or '2h'.`),
    abort: true,
  })
export const deadline = duration.refine(
  (value) => durationMs(value) > 0 && durationMs(value) <= LONGEST_TIMER_MS,
  withFix(msg`is out of range`, msg`Give a time between 1ms and 24d.`),
)

export const innerPath = text.refine(
  (value) => !/^([/\\]|[a-z]:[/\\])/i.test(value) && !value.split(/[/\\]/).includes('..'),
  withFix(msg`leaves its folder`, msg`Use a relative path without "..".`),
)

export const sha256 = z.string().regex(/^[\da-fA-F]{64}$/, withFix(msg`is not a SHA-256`, msg`Give 64 hex digits.`))

export const count = (least: number): z.ZodNumber => z.number().int().min(least)

const argv = z.array(z.string()).min(1, withFix(msg`is empty`, msg`Name the program to run.`))
export const commandSchema = z.union(
  [
    text,
    argv,
    z.strictObject({
      argv,
      stdin: z.string().optional(),
      cwd: innerPath.optional(),
      timeout: deadline.optional(),
      env: z.record(z.string().regex(/^[^=\0]+$/), z.string()).optional(),
      outputs: z.array(innerPath).optional(),
      reuse: z.boolean().optional(),
      label: text.optional(),
      tests: z
        .strictObject({
          junit: z.array(innerPath).optional(),
          only: z.array(innerPath).optional(),
          bail: z.boolean().optional(),
          probes: z.boolean().optional(),
        })
        .optional(),
    }),
  ],
  { error: withFix(msg`is not a command`, msg`Give a string, a list of arguments, or { argv }.`) },
)
