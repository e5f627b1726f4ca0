import type { Language } from '@conductor/contract'
import {
  exportRun,
  report as reportOf,
  type ReportOptions,
  type Verification,
  verify as verifyRecord,
} from '@conductor/runtime'
import { latestRun, specOf } from '@conductor/runtime/internal/ledger'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { interruption } from '../interruption.ts'
import type { Launch } from './run.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { print, printDocument, printJson, printLine, say } from '../terminal/output.ts'
import type { JobOptions } from '@conductor/runtime'

export async function report(args: Args): Promise<number> {
  const run = args.words[0] === undefined ? latestRun() : runId(args.words[0])
  const format = args.text<NonNullable<ReportOptions['format']>>('format')
  const text = await reportOf(run, { format, lang: args.text<Language>('lang') })
  if (format === 'json' || format === 'sarif') return printJson(JSON.parse(text))
  return format === 'html' || format === 'junit' || format === 'otlp' ? printDocument(text) : print(text)
}

export async function verify(args: Args): Promise<number> {
  const [word] = args.words
  const range = args.text('commits')
  if (range !== undefined && word === undefined) return (await import('./verify-commits.ts')).verifyCommits(range, args)
  if (range !== undefined || word === undefined)
    throw new UsageError('Give either a run or a bundle, or --commits RANGE.')
  const target = /^#?\d+$/.test(word) ? runId(word) : word
  const rerun = args.on('rerun')
  // A bundle is someone else's, so this workspace's config has no say in how its commands are confined.
  const { sandbox, passEnv, allowHosts, allowRead }: JobOptions =
    rerun && typeof target === 'number'
      ? await settingsOf(
          args,
          keptFlags(args, { configBase: (specOf(target).launch as Launch | null)?.flags?.configBase }),
        )
      : keptFlags(args)
  if (rerun && typeof target === 'string')
    say(
      `This runs the code in ${target}, ${sandbox === 'off' ? 'with NO sandbox' : sandbox === 'auto' ? 'in the sandbox if there is one' : 'in the sandbox'}.`,
    )
  const result = await verifyRecord(target, {
    finding: args.text('finding'),
    head: args.text('head'),
    rerun,
    sandbox,
    passEnv,
    allowHosts,
    allowRead,
    ...(rerun && { signal: interruption() }),
  })
  if (args.on('json')) printJson(result)
  else printLine([...describeProofs(result.proofs, args.has('finding')), describe(result, args.has('head'))].join('\n'))
  return result.ok ? 0 : 1
}

function describeProofs(proofs: Verification['proofs'], withOutput: boolean): string[] {
  const quoted = (label: string, output: string | null): string[] =>
    withOutput && output !== null
      ? [`  ${label}:`, ...(output || '(no output)').split('\n').map((line) => `  │ ${line}`)]
      : []
  return proofs.flatMap(({ finding, claim, problem, withoutFix, withFix }) => [
    `Finding ${finding} ${problem === null ? 'is reproduced again' : 'is NOT reproduced now'}: ${claim.replace(/\s+/g, ' ')}`,
    ...quoted('Without the fix', withoutFix),
    ...quoted('With the fix', withFix),
  ])
}

function describe(
  { ok, problems, run, status, head, checked, afterHead, reruns }: Verification,
  pinned: boolean,
): string {
  const again = reruns.map(
    ({ owner, command, recorded, exitCode }) =>
      `  ${exitCode === recorded ? 'same' : 'DIFFERS'}  [${owner}] ${command} (exit code ${exitCode ?? 'none'})`,
  )
  if (!ok) {
    const more = problems.length > 50 ? [`  and ${problems.length - 50} more`] : []
    return [
      `${run === null ? 'It' : `Run ${run}`} does not verify:`,
      ...problems.slice(0, 50).map((problem) => `  - ${problem}`),
      ...more,
    ].join('\n')
  }
  return [
    `Run ${run} verifies. Its status is ${status}.`,
    `Checked: events ${checked.events}, files ${checked.files}, pinned objects ${checked.objects}, anchors ${checked.anchors}.`,
    ...(again.length > 0 ? ['Commands run again:', ...again] : []),
    `Head: ${head}`,
    ...(afterHead ? [`The ${afterHead} events after your digest are not vouched for by it.`] : []),
    ...(pinned ? [] : ['Only --head DIGEST can show a ledger that was cut short or wholly rewritten.']),
  ].join('\n')
}

export async function exportBundle(args: Args): Promise<number> {
  const [run = '', file] = args.words
  const bundle = await exportRun(runId(run), { out: args.text('out') ?? file, linked: args.on('linked') })
  say(
    `The bundle holds the pinned sources. Send the digest by another way, for: conductor verify FILE --head ${bundle.head}`,
  )
  return args.on('json') ? printJson(bundle) : printLine(bundle.path)
}
