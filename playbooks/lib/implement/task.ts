// One task, in rounds, until it can land or has failed.
import type { Patch, TestResult } from '@conductor/contract'
import {
  type DecisionCard,
  distinct,
  english,
  isText,
  joinText,
  msg,
  type TaskRow,
  type Text,
  verbatim,
  WordedError,
} from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'
import { type Acceptance, dropTests, writeTests } from './acceptance.ts'
import { disputeCard, doubtCard, findDisputed, installCard } from './cards.ts'
import { codeContract, reviewContract } from './contracts.ts'
import { describeAcceptance, describeMendable, describeOthers, listFailing, listLintComplaints } from './feedback.ts'
import { findInstall, findWorkspace, judge, type Shop, startFrom, type Verdict } from './gates.ts'
import { isOutOfService, Staff } from './staff.ts'
import { withoutLane } from './feedback.ts'

export type Passing = Extract<Verdict, { kind: 'judged' }>

/** Ends a task, and no other. */
export class TaskFailure extends WordedError {}

export interface Listener {
  show(row: Pick<TaskRow, 'status' | 'note'>): void
  /** The files that hold the acceptance tests of the tasks that have landed. */
  listGuarded(base: readonly Patch[]): readonly string[]
}

export class Task {
  readonly planned: PlannedTask
  readonly staff: Staff
  /** The patches that had landed when it last started. */
  base: readonly Patch[] = []
  /** How often its code was asked for. */
  rounds = 0
  summary = ''
  /** Why earlier rounds were not accepted. */
  readonly setbacks: Text[] = []
  tests: Acceptance | undefined
  private code: Patch | undefined
  private feedback: readonly Text[] = []
  private failing: readonly TestResult[] = []
  private round = 0
  private testRounds = 0
  private hasMendedTests = false
  /** The packages that its code asks for have been installed once. */
  private isInstalled = false
  private cards = 0
  private readonly accepted = new Set<string>()
  private readonly verdicts = new Map<string, Promise<Verdict>>()
  private readonly shop: Shop
  private readonly listener: Listener

  constructor(shop: Shop, planned: PlannedTask, listener: Listener) {
    this.shop = shop
    this.planned = planned
    this.listener = listener
    this.staff = new Staff(shop, planned.name, () => listener.show({ status: 'waiting', note: msg`It has a question` }))
  }

  /** Works until its code passes every gate on `base`. */
  async build(base: readonly Patch[]): Promise<Passing> {
    await this.rebase(base)
    for (;;) {
      const passing = await this.tryRounds()
      if (passing) return passing
      if (!this.staff.moveOn()) throw new TaskFailure(joinText(this.feedback, '\n'))
      // The next agent starts afresh, and not from work that failed.
      ;[this.code, this.feedback, this.failing, this.round] = [undefined, [], [], 0]
    }
  }

  /** Its verdict on a tree that has moved on. `undefined`: it conflicts, and has to be built on that tree. */
  async tryLanding(base: readonly Patch[]): Promise<Passing | undefined> {
    const start = startFrom(this.shop.tree, base)
    const merges = await Promise.all(
      [this.code, this.tests?.patch].flatMap((patch) => (patch ? start.merge(patch) : [])),
    )
    if (merges.some(({ kind }) => kind === 'conflict')) return undefined
    const verdict = await this.judge(base, true)
    const faults = this.listFaults(verdict)
    if (faults.length > 0)
      this.setBack([msg`Other tasks have landed, and together with them this fails.`, ...faults], 1)
    const isSound = verdict.kind === 'judged' && faults.length === 0
    return isSound && this.listDoubts(verdict, base).length === 0 ? verdict : undefined
  }

  /** Takes along what still applies, and has the rest done again. */
  private async rebase(base: readonly Patch[]): Promise<void> {
    const { tree, done } = this.shop
    const [before, start] = [startFrom(tree, this.base), startFrom(tree, base)]
    this.base = base
    const merged = this.code && (await start.merge(this.code))
    if (this.code && merged?.kind === 'conflict') {
      const own = before.with(this.code)
      const lost = (await own.changes()).filter(({ path }) => merged.files.includes(path))
      const rest = await start.merge(await own.revert(merged.files).toPatch(`${this.planned.name}/code`))
      this.code = rest.kind === 'merged' ? await rest.tree.toPatch(`${this.planned.name}/code`) : undefined
      const lead = msg`Your change conflicts with a task that has landed, in ${merged.files.join(', ')}.`
      this.setBack([
        lead,
        verbatim`Make this change again on those files as they are now, and keep what is there:\n${done.unifiedDiff(lost)}`,
      ])
    } else if (merged?.kind === 'merged') this.code = await merged.tree.toPatch(`${this.planned.name}/code`)

    const tests = this.tests?.patch && (await start.merge(this.tests.patch))
    if (!this.tests) await this.commissionTests([])
    else if (tests?.kind === 'conflict')
      await this.commissionTests([verbatim`Another task has changed ${tests.files.join(', ')}.`])
  }

  private async commissionTests(because: readonly Text[]): Promise<void> {
    this.work(msg`writing its acceptance tests`)
    const redo = this.tests && { redo: { earlier: this.tests, because: because.map(english) } }
    const tests = await writeTests(this.shop, this.staff, this.planned, {
      base: this.base,
      round: ++this.testRounds,
      ...redo,
    })
    if (isText(tests)) throw new TaskFailure(tests)
    this.tests = tests
  }

  private async tryRounds(): Promise<Passing | undefined> {
    // Code that was sent back with no fault of its own is judged again as it is.
    for (
      let left = this.shop.rounds, needsCode = !this.code || this.feedback.length > 0;
      left > 0 || !needsCode;
      needsCode = true
    ) {
      if (needsCode) {
        const answer = await this.writeCode()
        if (answer === 'failed' || answer === 'written') left--
        if (answer === 'failed' || answer === 'test-kept') continue
      }
      const passing = await this.assess(left === 0 && !this.staff.hasNext)
      if (passing) return passing
    }
    return undefined
  }

  private async writeCode(): Promise<'written' | 'failed' | 'test-kept' | 'test-dropped'> {
    const { shop, planned, tests } = this
    this.rounds++
    this.work(msg`implementing, round ${++this.round}`)
    const base = [...this.base, ...(this.code?.files.length ? [this.code] : [])]
    const contract = codeContract(
      planned,
      await findWorkspace(shop, this.isInstalled ? base : this.base),
      tests?.patch !== undefined,
    )
    const context = { interface: tests?.interface ?? '', ...(this.feedback.length > 0 && { feedback: this.feedback }) }
    const mayDispute = this.failing.length > 0
    const written = await this.staff.ask(contract, this.round, {
      base,
      context,
      ...(mayDispute && { onBlocked: 'fail' }),
    })
    if (written.status !== 'failed') {
      const own = startFrom(shop.tree, this.base).with(...base.slice(this.base.length), written.lanes.main.patch)
      this.code = await own.toPatch(`${planned.name}/code`)
      this.isInstalled = false
      this.summary = written.lanes.main.summary
      return 'written'
    }
    const { code } = written.failure
    const message = withoutLane(written.failure)
    if (code === 'refused' && mayDispute) return this.settleDispute(message)
    if (isOutOfService(code) || code === 'budget_exceeded') throw new TaskFailure(message)
    this.feedback = distinct([...this.feedback, message])
    return 'failed'
  }

  private async settleDispute(objection: Text): Promise<'test-kept' | 'test-dropped'> {
    const { shop, planned, tests } = this
    const disputed = findDisputed(english(objection), this.failing)
    const card = `card-${this.cards + 1}`
    const quote = (): Promise<string[]> => shop.done.quoteTests(tests?.sources ?? {}, disputed)
    const sources = await shop.step(`${planned.name}/${card}/quote`, quote, { idempotent: true })
    if (
      (await this.ask(disputeCard(planned.name, objection, disputed, sources), msg`It disputes an acceptance test`)) ===
      'keep'
    ) {
      this.feedback = [
        ...this.feedback,
        verbatim`A person has read your objection, and the acceptance test stands. Make it pass.`,
      ]
      return 'test-kept'
    }
    this.tests = tests && (await dropTests(shop, { name: planned.name, card }, tests, disputed))
    this.setbacks.pop()
    return 'test-dropped'
  }

  /** The gates, and then the review. In the last round, a person settles what is only in doubt. */
  private async assess(isLast: boolean): Promise<Passing | undefined> {
    const { shop, planned, base, code } = this
    if (!code?.files.length)
      return this.setBack([msg`The task is not done: taken together, the rounds change no file.`])
    const foreign = this.withoutAccepted((await findInstall(shop, [...base, code]))?.doubts ?? [])
    const landed = (await findInstall(shop, base))?.doubts ?? []
    const wanted = foreign.filter((doubt) => !landed.map(english).includes(english(doubt)))
    if (wanted.length > 0) await this.confirm(installCard(planned.name, wanted), wanted)

    let verdict = await this.judge(base, false)
    this.isInstalled = verdict.kind === 'judged'
    if (await this.mendTests(verdict)) verdict = await this.judge(base, false)
    const faults = this.listFaults(verdict)
    if (faults.length > 0 || verdict.kind !== 'judged') return this.setBack(faults)
    const mendable = this.listMendable(verdict, base)
    if (mendable.length > 0 && !isLast) return this.setBack(mendable)

    this.work(msg`in review`)
    const reviewed = await this.staff.ask(reviewContract(planned), this.round, { base, delivered: code })
    if (reviewed.status === 'failed') {
      const message = withoutLane(reviewed.failure)
      if (reviewed.failure.code !== 'criterion_unmet') throw new TaskFailure(msg`The review failed. ${message}`)
      return this.setBack([
        msg`The reviewer objects: ${english(message).replace(/^"[^]*" (?:is not met|could not be judged): /, '')}`,
      ])
    }
    const doubts = this.listDoubts(verdict, base)
    if (doubts.length > 0) await this.confirm(doubtCard(planned.name, doubts), doubts)
    this.feedback = []
    return verdict
  }

  /** The implementer cannot mend what a linter finds in tests that it cannot see, so their author gets one turn. */
  private async mendTests(verdict: Verdict): Promise<boolean> {
    const complaints = verdict.kind === 'judged' && this.tests ? listLintComplaints(verdict, this.tests) : []
    if (this.hasMendedTests || complaints.length === 0) return false
    this.hasMendedTests = true
    await this.commissionTests(complaints)
    return true
  }

  /** The verdict is recorded, so that a resume gives the same feedback, and so pays for no round again. */
  private judge(base: readonly Patch[], hadMutants: boolean): Promise<Verdict> {
    const { shop, planned, code, tests } = this
    if (!code) throw new TaskFailure(msg`It has no code.`)
    this.work(hadMutants ? msg`landing` : msg`running the checks`)
    const ids = [base.at(-1), code, tests?.patch].map((patch) => patch?.id.slice(0, 8) ?? 'none').join('-')
    const name = `${planned.name}/${hadMutants ? 'landing' : 'checks'}-${base.length}-${ids}`
    const candidate = { name: planned.name, base, code, tests: tests?.patch }
    const verdict =
      this.verdicts.get(name) ?? shop.step(name, () => judge(shop, candidate, { hadMutants }), { idempotent: true })
    this.verdicts.set(name, verdict)
    return verdict
  }

  private listFaults(verdict: Verdict): Text[] {
    this.failing = verdict.kind === 'judged' ? listFailing(verdict) : []
    if (verdict.kind === 'not-installed') return [msg`The dependencies could not be installed. ${verdict.reason}`]
    const conceal = this.tests?.conceal
    return conceal ? [...describeAcceptance(verdict, conceal), ...describeOthers(verdict.problems, conceal)] : []
  }

  private listMendable(verdict: Passing, base: readonly Patch[]): Text[] {
    return this.tests
      ? this.withoutAccepted(describeMendable(verdict, this.tests, this.listener.listGuarded(base)))
      : []
  }

  private listDoubts(verdict: Passing, base: readonly Patch[]): Text[] {
    return [...this.listMendable(verdict, base), ...this.withoutAccepted(verdict.unproven ? [verdict.unproven] : [])]
  }

  private withoutAccepted(doubts: readonly Text[]): Text[] {
    return doubts.filter((doubt) => !this.accepted.has(english(doubt)))
  }

  private async confirm(card: DecisionCard, doubts: readonly Text[]): Promise<void> {
    await this.ask(card, doubts[0] ?? '')
    for (const doubt of doubts) this.accepted.add(english(doubt))
  }

  private async ask<Option extends string>(card: DecisionCard<Option>, note: Text): Promise<Option> {
    this.listener.show({ status: 'waiting', note })
    const option = await this.shop.decide(`${this.planned.name}/card-${++this.cards}`, card)
    if (option === 'skip') throw new TaskFailure(msg`You skipped it.`)
    return option
  }

  private setBack(feedback: readonly Text[], gist = 0): undefined {
    this.feedback = feedback
    this.setbacks.push(feedback[gist] ?? '')
  }

  private work(note: Text): void {
    this.listener.show({ status: 'running', note })
  }
}
