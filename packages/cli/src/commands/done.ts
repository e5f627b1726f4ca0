import { hash } from 'node:crypto'
import { askGit, records } from '@conductor/adapter/internal/git'
import type { RunState } from '@conductor/contract'
import { msg, readText, type Text } from '@conductor/contract/internal/text'
import { LiveWorkspace } from '@conductor/runtime/internal/fingerprint'
import { passOnVariables, refuseInsideLane } from '@conductor/runtime/internal/ledger'
import manifest from '../../package.json' with { type: 'json' }
import { STATUSES } from '@conductor/report/internal'
import { type Acceptance, readAcceptedKeys, storeAcceptances } from '../done/acceptances.ts'
import { type Base, findBase, isAncestor } from '../done/base.ts'
import { projectRoot } from '../done/project-root.ts'
import { type Asked, type Receipt, readReceipt } from '../done/receipt.ts'
import { chooseRigour, type Rigour, STRICTEST_FIRST } from '../done/rigour.ts'
import { exitCodeOf, UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { hasTerminal, printJson, printLine, say } from '../terminal/output.ts'
import { showResult } from '../terminal/result.ts'
import { t } from '../language.ts'

type Acceptable = Acceptance & { readonly text: Text }

export async function done(args: Args): Promise<number> {
  if (args.has('reviewer') && !args.has('claim'))
    throw new UsageError(msg`A reviewer judges a claim. Add --claim TEXT.`)
  if (args.on('yes') && !args.on('accept'))
    throw new UsageError(msg`--yes answers the question of --accept. Add --accept.`)
  if (args.on('accept')) refuseInsideLane(msg`accept a change`)
  if (!args.has('cwd')) process.chdir(projectRoot())
  const base = findBase(args.text('base'))
  const isConfigAsked = args.on('accept') && !args.has('config') && (await askAboutConfig(base, args))
  const live = args.on('fresh') && !args.on('status') ? undefined : await LiveWorkspace.open(process.cwd())
  const receipt = live && (await readReceipt(live))
  const asked = readRequest(args, base, receipt?.checked.configured)
  if (args.on('status')) return showStatus(args, receipt, asked)

  const run = async (): Promise<RunState> =>
    (await import('../done/run-done.ts')).runDone(args, readRequest(args, base), base)
  const kept =
    receipt && isReusable(receipt, asked, args) && (await hasSameSandbox(receipt, args)) ? receipt.state : undefined
  if (kept) say(msg`Nothing has changed since run ${kept.run}, so nothing was run. To run it all again, add --fresh.`)
  if (kept && receipt?.checked.changedConfig)
    (await import('../load/base-config.ts')).sayConfigChanged(receipt.checked.changedConfig)
  let state = kept ?? (await run())
  if (args.on('accept')) {
    const { acceptable = [] } = (state.result?.output ?? {}) as { acceptable?: readonly Acceptable[] }
    if (acceptable.length === 0 && !isConfigAsked) say(msg`Nothing waits for a yes.`)
    if (await askToAccept(acceptable, args)) state = await run()
  }
  showResult(state, args)
  return exitCodeOf(state.status)
}

function readRequest(args: Args, base: Base, configured?: Rigour): Asked {
  const allowed = args.text('only-accepted')?.split(',')
  return {
    base: base.commit,
    ...chooseRigour(args, configured),
    claim: args.text('claim') ?? null,
    accepted: readAcceptedKeys().filter((key) => allowed?.includes(key) ?? true),
    unmerged: [
      ...new Set(
        records(askGit('.', ['ls-files', '--unmerged', '-z']) ?? '').map((row) => row.replace(/^[^\t]*\t/, '')),
      ),
    ],
    variables: hash('sha256', JSON.stringify(Object.entries(passOnVariables(process.env)).toSorted())),
    unconfined: args.text('sandbox') === 'off',
    version: manifest.version,
  }
}

/** A failure may have had a passing cause, so it is never repeated. */
function isReusable({ state, checked }: Receipt, asked: Asked, args: Args): boolean {
  return (
    ['passed', 'flagged', 'waiting'].includes(state.status) &&
    JSON.stringify({ ...checked, ...asked, affected: checked.affected && asked.affected }) ===
      JSON.stringify(checked) &&
    !['reviewer', 'within', 'config'].some((flag) => args.has(flag))
  )
}

/** A run with no sandbox stands in only for one that would have none either. */
async function hasSameSandbox({ state, checked }: Receipt, args: Args): Promise<boolean> {
  const mode = args.text('sandbox')
  if (state.sandbox === 'os' || mode === 'off' || (checked.wasTurnedOff && mode === undefined)) return true
  if (mode === 'required' || mode === 'strict') return false
  return 'problem' in (await (await import('@conductor/runtime/internal/executor')).probeSandbox())
}

/** File by file, since only a file that may be loaded shows what it imports. Says whether there was any. */
async function askAboutConfig({ commit }: Base, args: Args): Promise<boolean> {
  const { tryLiveConfig } = await import('../load/base-config.ts')
  for (let asked = false; ; asked = true) {
    const live = await tryLiveConfig(commit, readAcceptedKeys())
    if ('config' in live) return asked
    const { file, source } = live.change
    const text =
      source === undefined
        ? msg`The change deletes ${file}, which is a part of the config.`
        : msg`The change edits ${file}, which is a part of the config. It runs outside the sandbox, and now reads:\n\n${source.trimEnd().replace(/^/gm, '    ')}`
    if (!(await askToAccept([{ ...live.change, text }], args))) return true
  }
}

/** Shows each thing that waits for a yes, and stores the answers. Says whether there was a yes. */
async function askToAccept(acceptable: readonly Acceptable[], args: Args): Promise<boolean> {
  const { askLine } = await import('../terminal/ask.ts')
  const accepted: Acceptance[] = []
  for (const item of acceptable) {
    say(msg`\n${readText(item, 'text')}`)
    if (args.on('yes') || (hasTerminal() && /^y/i.test((await askLine(t(msg`Accept it? [y/N] `))) ?? '')))
      accepted.push(item)
  }
  if (acceptable.length > 0 && !args.on('yes') && !hasTerminal())
    say(msg`\nThere is no terminal to ask in, so nothing was accepted. To accept all of these, add --yes.`)
  if (accepted.length > 0) storeAcceptances(accepted)
  return accepted.length > 0
}

function showStatus(args: Args, receipt: Receipt | undefined, asked: Asked): number {
  const shortfall = receipt ? findShortfall(receipt, asked) : msg`This tree has no receipt.`
  const run = receipt?.state.run ?? null
  if (args.on('json'))
    printJson({ passed: !shortfall, run, reason: shortfall ?? null, checked: receipt?.checked ?? null })
  else
    printLine(shortfall ? msg`${shortfall} Check it with: conductor done` : msg`Run ${run} passed on this very tree.`)
  return shortfall ? 1 : 0
}

/** A receipt counts if it asked at least as much: a later base or a higher level would have hidden something. */
function findShortfall({ checked, state: { run, status } }: Receipt, wanted: Asked): Text | undefined {
  if (status !== 'passed') return msg`Run ${run} checked this tree, and its status is ${STATUSES[status]}.`
  const passed = msg`Run ${run} passed on this tree, but`
  if (wanted.base !== null && (checked.base === null || !isAncestor(checked.base, wanted.base)))
    return msg`${passed} against a later base.`
  if (STRICTEST_FIRST.indexOf(checked.failOn) > STRICTEST_FIRST.indexOf(wanted.failOn))
    return msg`${passed} with --fail-on ${checked.failOn}.`
  if (wanted.hunks && !checked.hunks) return msg`${passed} without --hunks.`
  if (checked.affected && !wanted.affected) return msg`${passed} with --affected.`
  if (wanted.unmerged.length > 0) return msg`${passed} a conflict is unresolved.`
  return wanted.claim === null || wanted.claim === checked.claim ? undefined : msg`${passed} not with this claim.`
}
