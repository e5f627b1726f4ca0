import { type Plan, plan, type PlannedDelegation } from '@conductor/runtime'
import type { Args } from '../flags.ts'
import { interruption } from '../interruption.ts'
import { t } from '../language.ts'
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
  else printLine(describe(planned))
  return planned.failure ? 1 : 0
}

const row = (label: string, ...lines: readonly string[]): string[] =>
  lines.map((line, index) => `  ${padLabel(index === 0 ? t(label) : '')}${t(line.replace(/\s*\n\s*/g, ' '))}`)

/** A Chinese character takes two cells. */
const padLabel = (label: string): string => label.padEnd(12 - (label.match(/\p{sc=Han}/gu)?.length ?? 0))

const capsOf = ({ tokens, usd }: Plan['caps']): string[] => [
  ...(tokens ? [`${tokens} tokens`] : []),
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
}: Plan): string {
  return [
    failure ? `${name} would fail (${failure.code}). ${failure.message}` : `${name} is valid. Nothing was dispatched.`,
    ...(tasks.length > 0 ? ['', ...describeTasks(tasks)] : []),
    ...delegations.flatMap((one) => ['', one.key, ...describeDelegation(one)]),
    '',
    ...(partial ? ["The playbook's code goes on from there, and may delegate more."] : []),
    ...(capsOf(caps).length > 0 ? [`Caps over the whole run: ${capsOf(caps).join(', ')}`] : []),
    sandbox === 'os'
      ? `Sandbox: on. ${describeConfinement(confinement)}`
      : 'Sandbox: none, so only what each harness has of its own',
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].join('\n')
}

function quoteBrief(brief: string): string[] {
  const lines = brief.split('\n').filter((line) => line.trim())
  const rest = lines.length - MOST_BRIEF_LINES
  const quoted = lines.map((line) => `  > ${t(line)}`)
  return rest > 1 ? [...quoted.slice(0, MOST_BRIEF_LINES), `  and ${rest} more lines, which --json shows`] : quoted
}

const describeTasks = (tasks: NonNullable<Plan['tasks']>): string[] =>
  tasks.map(({ name, needs = [] }) => `  ${name}${needs.length > 0 ? `  ← ${needs.join(', ')}` : ''}`)

function describeDelegation(one: PlannedDelegation): string[] {
  const { timeoutMs, retries, repairs, concurrency } = one.limits
  const lanes = one.lanes.flatMap(({ name, brief, agent, patch, artifacts, commands }) => [
    `${name} on ${agent}${patch ? ', may write' : ', read-only'}`,
    ...quoteBrief(brief),
    ...(patch
      ? [`  writes ${patch.write.join(', ')}${patch.protect?.length ? `; never ${patch.protect.join(', ')}` : ''}`]
      : []),
    ...(artifacts.length > 0 ? [`  delivers ${artifacts.join(', ')}`] : []),
    ...commands.map((command) => `  runs ${command}`),
  ])
  const later = { gate: 'not run', reviewer: 'runs in the review', work: 'runs on the work' }
  const cases = one.negativeCases.map(
    ({ name, kind, rejected }) =>
      `${name}: ${rejected === null ? later[kind] : rejected ? 'rejected' : 'NOT REJECTED'}`,
  )
  const family =
    one.sameFamily === null
      ? 'family unknown'
      : one.sameFamily
        ? 'the same model family as a lane'
        : 'another model family'
  const timeout = timeoutMs % 60_000 === 0 ? `${timeoutMs / 60_000}m` : `${timeoutMs / 1000}s`
  return [
    ...row('Goal', one.goal),
    ...row('Reads', `${one.sources.join(', ')} (${one.files} ${one.files === 1 ? 'file' : 'files'})`),
    ...row('Lanes', ...lanes),
    ...row('Review', one.reviewer === null ? 'none, so findings stay unverified' : `${one.reviewer} (${family})`),
    ...row('Limits', `timeout ${timeout}, retries ${retries}, repairs ${repairs}, concurrency ${concurrency}`),
    ...row('Caps', capsOf(one.caps).join(', ') || 'none of its own'),
    ...row('Must reject', ...new Set(cases)),
    ...row('Unexercised', ...one.unexercisedChecks.map((name) => `no negative case shows that "${name}" can fail`)),
    ...row('Decisions', ...one.decisions),
    ...row('Caveats', ...one.caveats),
  ]
}
