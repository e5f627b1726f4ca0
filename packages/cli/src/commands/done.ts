import type { Severity } from '@conductor/contract'
import manifest from '../../package.json' with { type: 'json' }
import { type Receipt, readReceipt } from '../done/receipt.ts'
import { findBase, isAncestor, projectRoot } from '../done/repository.ts'
import { hashTree } from '../done/tree-hash.ts'
import { exitCodeOf, UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printJson, printLine, say } from '../terminal/output.ts'
import { showResult } from '../terminal/result.ts'

const STRICTEST_FIRST: readonly Severity[] = ['low', 'medium', 'high', 'critical']

export async function done(args: Args): Promise<number> {
  if (args.has('reviewer') && !args.has('claim')) throw new UsageError('A reviewer judges a claim. Add --claim TEXT.')
  if (args.has('within') && !args.on('hunks')) throw new UsageError('--within is the time for hunks. Add --hunks.')
  if (!args.has('cwd')) process.chdir(projectRoot())
  const tree = hashTree()
  const wanted = {
    base: findBase(args.text('base')),
    failOn: args.text<Severity>('fail-on') ?? 'high',
    hunks: args.on('hunks'),
    claim: args.text('claim') ?? null,
    version: manifest.version,
  }
  const receipt = tree === undefined ? undefined : await readReceipt(tree)
  if (args.on('status')) return showStatus(args, receipt, wanted)

  // A failure may come from what git ignores, such as a dependency that is missing, so it is never reused.
  const isReusable =
    (receipt?.state.status === 'passed' || receipt?.state.status === 'flagged') &&
    JSON.stringify({ ...receipt.checked, ...wanted }) === JSON.stringify(receipt.checked) &&
    (args.text('sandbox') !== 'required' || receipt.state.sandbox === 'os') &&
    (args.text('sandbox') !== 'strict' || receipt.state.confinement?.reads === 'listed') &&
    !['fresh', 'reviewer', 'within', 'config'].some((flag) => args.has(flag))
  if (!isReusable) return (await import('../done/run-done.ts')).runDone(args, wanted, tree)

  const { state } = receipt
  say(`Nothing has changed since run ${state.run}, so nothing was run. To run it all again, add --fresh.`)
  showResult(state, args)
  return exitCodeOf(state.status)
}

type Wanted = Omit<Receipt['checked'], 'tree'>

function showStatus(args: Args, receipt: Receipt | undefined, wanted: Wanted): number {
  const shortfall = receipt ? findShortfall(receipt, wanted) : 'This tree has no receipt.'
  const run = receipt?.state.run ?? null
  if (args.on('json'))
    printJson({ passed: !shortfall, run, reason: shortfall ?? null, checked: receipt?.checked ?? null })
  else printLine(shortfall ? `${shortfall} Check it with: conductor done` : `Run ${run} passed on this very tree.`)
  return shortfall ? 1 : 0
}

/** A receipt counts if it asked at least as much: a later base or a higher level would have hidden something. */
function findShortfall({ checked, state: { run, status } }: Receipt, wanted: Wanted): string | undefined {
  if (status !== 'passed') return `Run ${run} checked this tree, and its status is ${status}.`
  const passed = `Run ${run} passed on this tree, but`
  if (wanted.base !== null && (checked.base === null || !isAncestor(checked.base, wanted.base)))
    return `${passed} against a later base.`
  if (STRICTEST_FIRST.indexOf(checked.failOn) > STRICTEST_FIRST.indexOf(wanted.failOn))
    return `${passed} with --fail-on ${checked.failOn}.`
  if (wanted.hunks && !checked.hunks) return `${passed} without --hunks.`
  return wanted.claim === null || wanted.claim === checked.claim ? undefined : `${passed} not with this claim.`
}
