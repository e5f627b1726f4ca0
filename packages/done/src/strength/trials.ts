// Runs the tests on one mutant, and says what became of it.
import { msg } from '@conductor/contract/internal/text'
import type { ProjectCheck } from '../checks/types.ts'
import { type CheckRun, hasRun, isBroken, type RanTest, Run } from '../compare/run.ts'
import { joinOutput } from '../failing-lines.ts'
import type { Change } from '../gates/change.ts'
import { runCheck, runChecks } from '../gates/run-checks.ts'
import type { Mutant } from './mutants.ts'

/** A mutant's run may take this many times as long as the unbroken one, and this much more. */
const PATIENCE = { factor: 3, extraMs: 5000 }
const NOT_BUILT = /\bTS\d{4}\b|SyntaxError|IndentationError|\berror(?:\[E\d+\])?: /

export interface Trial {
  readonly status: 'caught' | 'survived' | 'unbuildable' | 'untried'
  /** The tests that failed. A run that never ended, or gave no report, names none. */
  readonly failed: readonly RanTest[]
  /** How many tests passed. */
  readonly passed: number
}

/** The unbroken code, run as its mutants will be. */
interface Control {
  readonly only: readonly string[] | undefined
  readonly run: Run
}

export const UNTRIED: Trial = { status: 'untried', failed: [], passed: 0 }

export class Trials {
  private readonly change: Change
  private readonly suites: readonly ProjectCheck[]
  private readonly head: Run
  private readonly controls = new Map<string, Promise<Control>>()

  constructor(change: Change, suites: readonly ProjectCheck[], head: Run) {
    this.change = change
    this.suites = suites
    this.head = head
  }

  /** Tests that share a port or a file fail side by side, which would pass for a catch. */
  async canRunSideBySide(mutants: readonly Mutant[]): Promise<boolean> {
    const lists = mutants.map((mutant) => this.chooseFiles(mutant))
    const only = lists.includes(undefined) ? undefined : [...new Set(lists.flatMap((list) => list ?? []))].toSorted()
    const [run, other] = await Promise.all([this.runUnbroken(only), this.runUnbroken(only)])
    if (run.isGreen) this.controls.set(String(only), Promise.resolve({ only, run }))
    return run.isGreen && other.isGreen
  }

  async run(mutant: Mutant, { bail }: { bail: boolean }): Promise<Trial> {
    const { only, run: unbroken } = await this.findControl(this.chooseFiles(mutant))
    const tree = this.change.head().edit({ [mutant.anchor.path]: mutant.write() })
    const on = msg`with a mutant of ${mutant.anchor.path}:${mutant.anchor.lineStart}`
    let trial: Trial = { status: 'survived', failed: [], passed: 0 }
    for (const check of this.listChecks(only)) {
      const before = unbroken.findCheck(check)
      // A result that was kept does not say how long it takes.
      const timed = before?.result.reused ? this.head.findCheck(check) : before
      const limitMs = (timed?.result.durationMs ?? 0) * PATIENCE.factor + PATIENCE.extraMs
      const options = { only, bail: bail && unbroken.isGreen, probes: true, reuse: true, on }
      const ran = await runCheck(tree, check, { ...options, timeout: `${limitMs}ms` })
      const isInDoubt = ran.tests?.kind === 'timed-out' && (await this.isSlowNow(check, only, limitMs))
      const next = isInDoubt ? UNTRIED : judgeRun(mutant, ran, before)
      trial = { ...next, passed: trial.passed + next.passed }
      if (trial.status !== 'survived') break
    }
    await tree.release()
    return trial
  }

  /** On a machine that has become busy, a run that is merely slow would pass for an endless loop. */
  private async isSlowNow(check: ProjectCheck, only: Control['only'], limitMs: number): Promise<boolean> {
    const checks = this.suites.filter((one) => one.kind === 'build' || one === check)
    const run = await runChecks(this.change.head(), checks, { only, probes: true, on: msg`unbroken` })
    return (run.findCheck(check)?.result.durationMs ?? Infinity) > limitMs / 2
  }

  private chooseFiles({ reach }: Mutant): string[] | undefined {
    const all = new Set(this.head.tests.map(({ file }) => file))
    return reach?.files && reach.files.size < all.size ? [...reach.files].toSorted() : undefined
  }

  /** A command that ran none of the files has nothing to say. */
  private listChecks(only: readonly string[] | undefined): ProjectCheck[] {
    return this.suites.filter((check) => {
      const tests = this.head.findCheck(check)?.tests
      return !only || tests?.kind !== 'complete' || tests.tests.some(({ file }) => file === null || only.includes(file))
    })
  }

  /** Tests that need the others to have run fail alone, which would pass for a catch too. */
  private findControl(only: readonly string[] | undefined): Promise<Control> {
    const whole = { only: undefined, run: this.head }
    if (!only) return Promise.resolve(whole)
    const control =
      this.controls.get(String(only)) ??
      this.runUnbroken(only).then((run) => (run.isGreen && run.tests.some(hasRun) ? { only, run } : whole))
    this.controls.set(String(only), control)
    return control
  }

  private runUnbroken(only: readonly string[] | undefined): Promise<Run> {
    return runChecks(this.change.head(), this.listChecks(only), { only, probes: true, reuse: true, on: msg`unbroken` })
  }
}

function judgeRun({ kind, anchor }: Mutant, ran: CheckRun, unbroken: CheckRun | undefined): Trial {
  const run = new Run([ran])
  const before = new Run(unbroken ? [unbroken] : [])
  // A test that fails anyway, and was accepted as such, catches nothing.
  const broken = run.tests.filter((test) => isBroken(test) && before.find(test)?.status !== test.status)
  const failed = broken.filter(({ status }) => status === 'failed')
  const end = (status: Trial['status']): Trial => ({
    status,
    failed,
    passed: run.tests.filter((test) => test.status === 'passed').length,
  })
  const { result, tests } = ran
  if (tests?.kind === 'timed-out' || failed.length > 0) return end('caught')
  if (result.kind !== 'exited') return UNTRIED
  if (run.isGreen) return end('survived')
  if (!tests || tests.kind === 'did-not-build') return end('unbuildable')

  const isRefused = NOT_BUILT.test([joinOutput(result), ...broken.map(({ message }) => message)].join('\n'))
  // What else the command minds, such as a threshold of coverage, is no test.
  if (tests.kind === 'complete' && broken.length === 0) return end(isRefused ? 'unbuildable' : 'survived')
  if (!before.isGreen) return UNTRIED
  // A mutant of an interpreted language can throw while it is loaded. A hunk that is taken back takes its names along.
  const threw = broken.length > 0 && kind === 'syntax' && !anchor.path.endsWith('.go')
  const crashed = tests.kind === 'errored' || (tests.kind === 'exit-code-only' && !before.isReported)
  return end(!isRefused && (threw || crashed) ? 'caught' : 'unbuildable')
}
