import { realpathSync, statSync } from 'node:fs'
import { isAbsolute, relative } from 'node:path'
import { extractAnswer } from '@conductor/adapter/internal'
import type { Severity, Source } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { review as secondOpinion, start } from '@conductor/runtime'
import { specOf } from '@conductor/runtime/internal/ledger'
import { exitCodeOf, UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { followRun } from '../follow.ts'
import { interruption } from '../interruption.ts'
import { readText } from '../load/json.ts'
import { findDiffBase } from '../load/base-config.ts'
import { defaultReviewer, keptFlags, settingsOf } from '../load/settings.ts'
import { loadTarget } from '../load/target.ts'
import { say } from '../terminal/output.ts'
import { progressFor } from '../terminal/progress.ts'
import { showResult } from '../terminal/result.ts'
import type { Launch } from './run.ts'
import { localized } from '../language.ts'

export async function review(args: Args): Promise<number> {
  const [run] = args.words
  const file = args.text('findings')
  if (file !== undefined && run === undefined) return reviewFile(file, args)
  if (file !== undefined || run === undefined)
    throw new UsageError(
      msg`Give a run for a second opinion, or --findings FILE, but not both. See: conductor review --help`,
    )

  const id = runId(run)
  const { agent: _agent, reviewer: _reviewer, ...earlier } = (specOf(id).launch as Launch | null)?.flags ?? {}
  const settings = await settingsOf(args, keptFlags(args, earlier))
  const progress = progressFor(args, settings.lang)
  const { failure, state } = await secondOpinion(id, { ...settings, signal: interruption(), onEvent: progress.onEvent })
  progress.end()
  showResult(state, args)
  if (failure) say(msg`The second opinion does not count (${failure.code}). ${localized(failure).message}`)
  return failure ? 1 : exitCodeOf(state.status)
}

async function reviewFile(file: string, args: Args): Promise<number> {
  const given = readAnswer(file)
  const answer = JSON.stringify({ status: 'done', summary: msg`Findings from ${file}`, ...given })
  const diff = args.text('diff')
  const named: Source[] = [...args.list('source'), ...(diff === undefined ? [] : [{ diff }])]
  const sources = named.length > 0 ? named : citedFiles(given)
  const origin = {
    kind: 'findings',
    file,
    answer,
    sources,
    dropInvalid: args.on('drop-invalid'),
    failOn: args.text<Severity>('fail-on'),
  } as const
  if ((args.text('temporal') ?? 'off') !== 'off')
    throw new UsageError(msg`Findings from a file are reviewed on this machine. Leave out --temporal.`)
  const configBase = diff === undefined ? undefined : findDiffBase(diff)
  const { agent, reviewer, ...rest } = { ...keptFlags(args, { configBase }), temporal: 'off' }
  const base = await settingsOf(args, rest)
  const chosen = reviewer ?? agent ?? (await defaultReviewer(base))
  const launch: Launch = { origin, flags: { ...rest, ...(typeof chosen === 'string' && { reviewer: chosen }) } }
  const target = await loadTarget(origin)
  return followRun({ args, settings: { ...base, reviewer: chosen }, target }, (options) =>
    start(target, { ...options, launch }),
  )
}

/** A lane's answer, possibly still inside a model's prose, or the bare list of its findings. */
function readAnswer(file: string): { readonly findings: readonly unknown[] } {
  const text = readText(file)
  const hasFindings = (value: unknown): value is { findings: unknown[] } =>
    Array.isArray((value as { findings?: unknown }).findings)
  const found = extractAnswer(/^\s*\[\s*[{\]]/.test(text) ? `{"findings":${text}}` : text, hasFindings)
  if (found.ok && hasFindings(found.value)) return found.value
  const why = found.ok ? msg`It has no list of "findings".` : localized(found.failure).message
  throw new UsageError(
    msg`${file} is not a lane's answer. ${why}\nWrite { "findings": [{ "claim", "reason", "severity", "evidence": [{ "path", "lineStart", "lineEnd", "quote" }] }] }`,
  )
}

/** Those that exist in the workspace. An anchor to any other is rejected by the gate, like a lane's. */
function citedFiles({ findings }: { readonly findings: readonly unknown[] }): string[] {
  const anchors = findings.flatMap((finding) => (finding as { evidence?: unknown } | null)?.evidence ?? [])
  const paths = anchors.flatMap((anchor) => {
    const { path } = (anchor ?? {}) as { path?: unknown }
    return typeof path === 'string' ? [path, path.replaceAll('\\', '/')] : []
  })
  const isInside = (path: string): boolean => {
    try {
      const way = relative(realpathSync('.'), realpathSync(path))
      return statSync(path).isFile() && !way.startsWith('../') && !isAbsolute(way) && !path.split('/').includes('..')
    } catch {
      return false
    }
  }
  const files = [...new Set(paths)].filter(isInside)
  return files.length > 0 ? files : ['.']
}
