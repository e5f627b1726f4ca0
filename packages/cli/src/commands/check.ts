import { distinct, joinText, many, msg, type Text } from '@conductor/contract/internal/text'
import { type Plan, plan, type PlannedDelegation } from '@conductor/runtime'
import { type Args, padColumns } from '../flags.ts'
import { interruption } from '../interruption.ts'
import { localized, t } from '../language.ts'
import { readRequest } from '../load/request.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { print, printJson, printLine } from '../terminal/output.ts'
import { describeConfinement } from '@conductor/report/internal'

const MOST_BRIEF_LINES = 12

export async function check(loose: Args): Promise<number> {
  const request = await readRequest('check', loose)
  if ('help' in request) return print(request.help)
  const { target, input, args, configBase } = request
  const planned = await plan(target, {
    ...(await settingsOf(args, keptFlags(args, { configBase }))),
    input,
    exclude: args.list('exclude'),
    signal: interruption(),
  })
  if (interruption().aborted) return 130
  if (args.on('json')) printJson(planned)
  else printLine(describe(localized(planned)))
  return planned.failure ? 1 : 0
}

const row = (label: Text, ...lines: readonly Text[]): string[] =>
  lines.map((line, index) => `  ${padColumns(index === 0 ? t(label) : '', 12)}${t(line).replace(/\s*\n\s*/g, ' ')}`)

/** A Chinese character takes two cells. */

const capsOf = ({ tokens, usd }: Plan['caps']): Text[] => [
  ...(tokens ? [msg`${tokens} tokens`] : []),
  ...(usd ? [`$${usd}`] : []),
]

function describe({
  name,
  delegations,
  tasks = [],
  partial,
  caps,
  sandbox,
  confinement,
  failure,
  warnings,
}: Plan): Text {
  return joinText(
    [
      failure
        ? msg`${name} would fail (${failure.code}). ${failure.message}`
        : msg`${name} is valid. Nothing was dispatched.`,
      ...(tasks.length > 0 ? ['', ...describeTasks(tasks)] : []),
      ...delegations.flatMap((one) => ['', one.key, ...describeDelegation(one)]),
      '',
      ...(partial
        ? [msg`The plan ends at the playbook's first command, decision or result. What follows depends on it.`]
        : []),
      ...(capsOf(caps).length > 0 ? [msg`Caps over the whole run: ${capsOf(caps).map(t).join(', ')}`] : []),
      sandbox === 'os'
        ? msg`Sandbox: on. ${describeConfinement(confinement)}`
        : msg`Sandbox: none, so only what each harness has of its own`,
      ...warnings.map((warning) => msg`Warning: ${warning}`),
    ],
    '\n',
  )
}

function quoteBrief(brief: string): Text[] {
  const lines = brief.split('\n').filter((line) => line.trim())
  const rest = lines.length - MOST_BRIEF_LINES
  const quoted = lines.map((line) => `  > ${line}`)
  return rest > 1 ? [...quoted.slice(0, MOST_BRIEF_LINES), msg`  and ${rest} more lines, which --json shows`] : quoted
}

const describeTasks = (tasks: NonNullable<Plan['tasks']>): string[] =>
  tasks.map(({ name, needs = [] }) => `  ${name}${needs.length > 0 ? `  ← ${needs.join(', ')}` : ''}`)

function describeDelegation(one: PlannedDelegation): string[] {
  const { timeoutMs, retries, repairs, concurrency } = one.limits
  const lanes = one.lanes.flatMap(({ name, brief, agent, patch, artifacts, commands }) => [
    patch ? msg`${name} on ${agent}, may write` : msg`${name} on ${agent}, read-only`,
    ...quoteBrief(brief),
    ...(patch
      ? [
          msg`  writes ${patch.write.join(', ')}${patch.protect?.length ? msg`; never ${patch.protect.join(', ')}` : ''}`,
        ]
      : []),
    ...(artifacts.length > 0 ? [msg`  delivers ${artifacts.join(', ')}`] : []),
    ...commands.map((command) => msg`  runs ${command}`),
  ])
  const later = { gate: msg`not run`, reviewer: msg`runs in the review`, work: msg`runs on the work` }
  const cases = one.negativeCases.map(
    ({ name, kind, rejected }) =>
      msg`${name}: ${rejected === null ? later[kind] : rejected ? msg`rejected` : msg`NOT REJECTED`}`,
  )
  const family =
    one.sameFamily === null
      ? msg`family unknown`
      : one.sameFamily
        ? msg`the same model family as a lane`
        : msg`another model family`
  const timeout = timeoutMs % 60_000 === 0 ? `${timeoutMs / 60_000}m` : `${timeoutMs / 1000}s`
  return [
    ...row(msg`Goal`, one.goal),
    ...row(msg`Reads`, msg`${one.sources.join(', ')} (${many(one.files, 'file')})`),
    ...row(msg`Lanes`, ...lanes),
    ...row(
      msg`Review`,
      one.reviewer === null ? msg`none, so findings stay unverified` : msg`${one.reviewer} (${family})`,
    ),
    ...row(msg`Limits`, msg`timeout ${timeout}, retries ${retries}, repairs ${repairs}, concurrency ${concurrency}`),
    ...row(msg`Caps`, capsOf(one.caps).map(t).join(', ') || msg`none of its own`),
    ...row(msg`Must reject`, ...distinct(cases)),
    ...row(
      msg`Unexercised`,
      ...one.unexercisedChecks.map((name) => msg`no negative case shows that "${name}" can fail`),
    ),
    ...row(msg`Decisions`, ...one.decisions),
    ...row(msg`Caveats`, ...one.caveats),
  ]
}
