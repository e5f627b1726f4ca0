// Where a delegation starts from: the earlier run's findings and answers, and the dismissals that still hold.
import type { LaneStart } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { documentOf } from '@conductor/documents'
import * as Effect from 'effect/Effect'
import { asksForRepros } from '../collect/lane-rules.ts'
import { attempt, type RunError } from '../core/effects.ts'
import { listSome } from '../core/text.ts'
import type { DelegationStarted } from '../ledger/events.ts'
import type { CarriedClaim, DismissalsPlaced, FindingsCarried } from '../ledger/since-events.ts'
import { Agents } from '../services/agents.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { pinning, Workspace } from '../services/workspace.ts'
import type { Carried } from '../since/carry.ts'
import { DISMISSALS_FILE, hashContent, identifyAgent, isContent } from '../since/content.ts'
import { createLineReader } from '../since/lines.ts'
import { type EarlierDelegation, readMemory, type Work } from '../since/memory.ts'
import { carryOpenFindings } from '../since/open-findings.ts'
import { readCommitted } from '../workspace/commits.ts'
import { placeDismissals } from '../since/place-dismissals.ts'
import { writeTree } from '../workspace/tree.ts'
import type { Prepared, PreparedLane } from './prepare.ts'

const MOST_DESCRIBED = 200

export interface StartingPoint {
  readonly dismissals?: DismissalsPlaced
  readonly carried?: FindingsCarried
  /** By lane. */
  readonly reusable?: ReadonlyMap<string, Work>
  /** What narrowed lanes are pointed at. */
  readonly news?: {
    /** The files to read that have changed, with their lines, and the tree of those files. */
    readonly described: readonly string[]
    readonly tree: string
    /** Other files that have changed, as after a rebase. */
    readonly others: readonly string[]
  }
}

export const findStartingPoint = Effect.fnUntraced(function* (
  prepared: Prepared,
  started: DelegationStarted,
): RunGenerator<StartingPoint> {
  const { fold } = yield* Ledger
  const { anchors, withStore, anchorCheck } = yield* Workspace
  const { key: delegation, citable } = prepared.baseline
  if (!fold.since && fold.dismissals.length + fold.openFindings.length === 0) return {}
  const searched = { citable, toRead: citedPaths(prepared.baseline.toRead), readLines: createLineReader(anchors) }
  const before = fold.dismissals.length > 0 ? yield* readDismissalsBefore(prepared) : undefined
  const placed = yield* withStore(() => placeDismissals(fold.dismissals, { ...searched, before }))
  const dismissals = { type: 'dismissals.placed', delegation, dismissals: placed } as const
  if (!fold.since && (fold.openFindings.length === 0 || !prepared.contract.deliver.findings)) return { dismissals }
  const earlier = (yield* withStore((store) => readMemory(store, fold))).get(delegation)
  if (earlier) return { dismissals, ...(yield* startFrom(earlier, prepared, started)) }
  const lanes = Object.fromEntries(prepared.lanes.map(({ step }) => [step, 'new_lane'] as const))
  const quote = (...span: Parameters<typeof anchors.lines>): string => anchors.lines(...span)?.join('\n') ?? ''
  const sources = { ...searched, quote, check: anchorCheck(citable) }
  const findings = yield* withStore(() => carryOpenFindings(fold.openFindings, prepared.lanes[0]?.step ?? '', sources))
  const cited = fold.openFindings.flatMap(({ cites }) => cites.map(({ path }) => path))
  const touched = findings.length > 0 ? [...new Set([...searched.toRead, ...cited])] : []
  const nothing = { changed: [], quoted: [], partial: [] }
  return { dismissals, carried: { type: 'findings.carried', delegation, lanes, findings, touched, ...nothing } }
})

/** The dismissals file as the base has it. `undefined`: the sources are no change. */
const readDismissalsBefore = ({
  baseline,
  briefing,
}: Prepared): Effect.Effect<string | null | undefined, RunError, Workspace> =>
  pinning((pins) =>
    baseline.citable.base
      ? pins.value(`dismissals:${briefing.diff?.base}`, async () =>
          briefing.diff ? ((await readCommitted(pins.workspace, briefing.diff.base, DISMISSALS_FILE)) ?? null) : null,
        )
      : undefined,
  )

const startFrom = Effect.fnUntraced(function* (
  earlier: EarlierDelegation,
  prepared: Prepared,
  started: DelegationStarted,
): RunGenerator<StartingPoint> {
  const { notice } = yield* Ledger
  const workspace = yield* Workspace
  const { anchors } = workspace
  const { key: delegation, citable: now, focus, trees } = prepared.baseline
  const toRead = citedPaths(prepared.baseline.toRead)
  const { carryClaims, describeChange, listChanged } = yield* attempt(() => import('../since/carry.ts'))
  const before = yield* workspace.readCitable(earlier.trees)
  const earlierFocus = yield* workspace.readTree(earlier.trees.focus)
  const content = hashContent(yield* workspace.readTree(trees.snapshot), focus)
  const isSame = content === hashContent(yield* workspace.readTree(earlier.trees.snapshot), earlierFocus)
  const sources = {
    before,
    now,
    readLines: createLineReader(anchors),
    check: workspace.anchorCheck(now),
    quote: (...span: Parameters<typeof anchors.lines>): string => anchors.lines(...span)?.join('\n') ?? '',
  }

  const wasToRead = citedPaths([...earlierFocus.keys(), ...(before.base?.keys() ?? [])])
  const touched = isSame ? [] : yield* workspace.withStore((store) => listChanged(store, earlier.trees, trees))
  const added = isSame ? [] : [...toRead].filter((path) => !wasToRead.has(path) && isContent(path))
  const changed = new Set([...touched.filter((path) => toRead.has(path) || wasToRead.has(path)), ...added].toSorted())
  const { findings, outOfScope } = yield* workspace.withStore(() =>
    isSame ? keepClaims(earlier) : carryClaims(earlier.claims, sources, content),
  )
  if (outOfScope.length > 0) {
    const paths = new Set(outOfScope.flatMap(({ evidence }) => evidence.map(({ path }) => path)))
    notice(
      msg`Earlier findings (${outOfScope.length}) were left out, because their files are no longer sources: ${listSome([...paths], 5)}`,
    )
  }

  const choose = yield* makeChooser(earlier, prepared, started, isSame)
  const starts = prepared.lanes.map((lane, index) => ({ step: lane.step, start: choose(lane, index) }))
  const isPartial = ({ step, start }: (typeof starts)[number]): boolean =>
    start === 'narrowed' || (start === 'reused' && earlier.lanes[step]?.partial === true)
  const partial = starts.filter(isPartial).map(({ step }) => step)
  const news = yield* workspace.withStore(async (store) => {
    const files = new Map([...focus].filter(([path]) => changed.has(documentOf(path))))
    return {
      described: [...changed].map((path, index) => (index < MOST_DESCRIBED ? describeChange(path, sources) : path)),
      tree: files.size > 0 ? await writeTree(store, files) : trees.focus,
      others: touched.filter((path) => !changed.has(path)),
    }
  })
  const carried: FindingsCarried = {
    type: 'findings.carried',
    delegation,
    findings: asksForRepros(prepared.contract) ? findings : findings.map(withoutRepro),
    changed: [...changed],
    touched: findings.length > 0 ? [...new Set([...earlier.touched, ...touched])] : [],
    quoted: partial.length > 0 ? earlier.quoted.filter((path) => toRead.has(path) && !changed.has(path)) : [],
    lanes: Object.fromEntries(starts.map(({ step, start }) => [step, start])),
    partial,
  }
  const reusable = starts.flatMap(({ step, start }) => {
    const work = start === 'reused' && earlier.lanes[step]?.work
    return work ? [[step, work] as const] : []
  })
  return { carried, news, reusable: new Map(reusable) }
})

/** A document is read at one path, and cited at its own. */
const citedPaths = (paths: Iterable<string>): Set<string> => new Set(Array.from(paths, documentOf))

/** On the same content every claim keeps its id and its anchors, so the reviewer would be asked just the same. */
const keepClaims = ({ claims }: EarlierDelegation): Carried => ({
  findings: claims.map(({ lives: _lives, nextSeverity: _next, ...claim }) => claim),
  outOfScope: [],
})

const withoutRepro = ({ repro: _repro, ...claim }: CarriedClaim): CarriedClaim => claim

const makeChooser = Effect.fnUntraced(function* (
  earlier: EarlierDelegation,
  { contract, reviewer }: Prepared,
  started: DelegationStarted,
  isSameContent: boolean,
) {
  const { capabilities } = yield* Agents
  const identify = (agent: string): string => identifyAgent(agent, capabilities.get(agent))
  const isSameReview =
    earlier.reviewTerms === started.reviewTerms && earlier.reviewer === (reviewer === null ? null : identify(reviewer))
  return ({ step, agent, patch, artifacts }: PreparedLane, index: number): LaneStart => {
    const lane = Object.hasOwn(earlier.lanes, step) ? earlier.lanes[step] : undefined
    if (!lane) return 'new_lane'
    if (lane.terms === undefined) return 'old_format'
    if (patch) return 'whole_deliverable'
    if (lane.terms !== started.lanes[index]?.terms) return 'contract_changed'
    if (!lane.work) return 'unsound'
    if (lane.work.agent !== identify(agent)) return 'agent_changed'
    if (isSameContent && !lane.partial) return 'reused'
    // What the earlier review set aside is not carried, and another review might not have set it aside.
    if (!isSameReview) return 'review_changed'
    if (isSameContent) return 'reused'
    return contract.deliver.findings && !contract.deliver.output && artifacts.length === 0
      ? 'narrowed'
      : 'whole_deliverable'
  }
})
