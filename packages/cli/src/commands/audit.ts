import type { Language } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import {
  exportRun,
  report as reportOf,
  type ReportOptions,
  type Verification,
  verify as verifyRecord,
} from '@conductor/runtime'
import { latestRun, specOf } from '@conductor/runtime/internal/ledger'
import { STATUSES } from '@conductor/report/internal'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { interruption } from '../interruption.ts'
import type { Launch } from './run.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { print, printDocument, printJson, printLine, say } from '../terminal/output.ts'
import type { JobOptions } from '@conductor/runtime'
import { localized, t } from '../language.ts'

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
    throw new UsageError(msg`Give either a run or a bundle, or --commits RANGE.`)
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
      msg`This runs the code in ${target}, ${sandbox === 'off' ? msg`with NO sandbox` : sandbox === 'auto' ? msg`in the sandbox if there is one` : msg`in the sandbox`}.`,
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
  else
    printLine(
      joinText(
        [...describeProofs(result.proofs, args.has('finding')), describe(localized(result), args.has('head'))],
        '\n',
      ),
    )
  return result.ok ? 0 : 1
}

function describeProofs(proofs: Verification['proofs'], withOutput: boolean): Text[] {
  const quoted = (label: Text, output: string | null): Text[] =>
    withOutput && output !== null
      ? [msg`  ${label}:`, ...(output || t(msg`(no output)`)).split('\n').map((line) => `  │ ${line}`)]
      : []
  return proofs.flatMap(({ finding, claim, problem, withoutFix, withFix }) => [
    msg`Finding ${finding} ${problem === null ? msg`is reproduced again` : msg`is NOT reproduced now`}: ${claim.replace(/\s+/g, ' ')}`,
    ...quoted(msg`Without the fix`, withoutFix),
    ...quoted(msg`With the fix`, withFix),
  ])
}

function describe(
  { ok, problems, run, status, head, checked, afterHead, reruns }: Verification,
  pinned: boolean,
): Text {
  const again = reruns.map(
    ({ owner, command, recorded, exitCode }) =>
      msg`  ${exitCode === recorded ? msg`same` : msg`DIFFERS`}  [${owner}] ${command} (exit code ${exitCode ?? msg`none`})`,
  )
  if (!ok) {
    const more = problems.length > 50 ? [msg`  and ${problems.length - 50} more`] : []
    return joinText(
      [
        msg`${run === null ? msg`It` : msg`Run ${run}`} does not verify:`,
        ...problems.slice(0, 50).map((problem) => `  - ${problem}`),
        ...more,
      ],
      '\n',
    )
  }
  return joinText(
    [
      msg`Run ${run} verifies. Its status is ${status && STATUSES[status]}.`,
      msg`Checked: events ${checked.events}, files ${checked.files}, pinned objects ${checked.objects}, anchors ${checked.anchors}.`,
      ...(again.length > 0 ? [msg`Commands run again:`, ...again] : []),
      msg`Head: ${head}`,
      ...(afterHead ? [msg`The ${afterHead} events after your digest are not vouched for by it.`] : []),
      ...(pinned ? [] : [msg`Only --head DIGEST can show a ledger that was cut short or wholly rewritten.`]),
    ],
    '\n',
  )
}

export async function exportBundle(args: Args): Promise<number> {
  const [run = '', file] = args.words
  const bundle = await exportRun(runId(run), { out: args.text('out') ?? file, linked: args.on('linked') })
  say(
    msg`The bundle holds the pinned sources. Send the digest by another way, for: conductor verify FILE --head ${bundle.head}`,
  )
  return args.on('json') ? printJson(bundle) : printLine(bundle.path)
}
