// The checks that ran in one copy, and their tests as one list.
import type { CommandResult, TestResult, TestRun } from '@conductor/contract'
import { toEnglish, withMessages, type Worded } from '@conductor/contract/internal/text'
import type { ProjectCheck } from '../checks/types.ts'

export interface CheckRun {
  readonly check: ProjectCheck
  readonly result: CommandResult
  /** `null`: it is no test command. */
  readonly tests: TestRun | null
}

export interface RanTest extends TestResult {
  /** Its file, its name, and which one of that name it is. */
  readonly id: string
  readonly check: ProjectCheck
}

export const hasPassed = ({ result }: Pick<CheckRun, 'result'>): boolean =>
  result.kind === 'exited' && result.exitCode === 0

export const isBroken = ({ status }: TestResult): boolean => status === 'failed' || status === 'not-loaded'

export const hasRun = ({ status }: TestResult): boolean => status === 'passed' || status === 'failed'

/** node:test reports a file with no tests of its own as one test. */
export const isWholeFile = ({ name, file }: TestResult): boolean => name === file

export const lastName = ({ name }: TestResult): string => name.split(' > ').at(-1) ?? name

/** These give each test file a process of its own, so one file cannot change what another finds. */
const ISOLATING = new Set(['node:test', 'vitest', 'jest', 'ava'])

export const isIsolated = ({ isReported, testChecks }: Run): boolean =>
  isReported &&
  testChecks.every(({ tests }) => tests?.kind === 'complete' && tests.runners.every((name) => ISOLATING.has(name)))

/** A plain copy would have only the English of its message. */
const copyResult = (test: TestResult): TestResult => toEnglish({ ...withMessages<Worded<TestResult, 'message'>>(test) })

export class Run {
  readonly checks: readonly CheckRun[]
  readonly testChecks: readonly CheckRun[]
  readonly tests: readonly RanTest[]
  private readonly byId = new Map<string, RanTest>()

  constructor(checks: readonly CheckRun[]) {
    this.checks = checks
    this.testChecks = checks.filter(({ tests }) => tests !== null)
    for (const { check, tests } of checks) {
      const seen = new Map<string, number>()
      for (const test of tests?.kind === 'complete' ? tests.tests : []) {
        const name = `${test.file ?? check.folder}\0${test.name}`
        seen.set(name, (seen.get(name) ?? 0) + 1)
        const id = `${name}\0${seen.get(name)}`
        // Two checks may run the same test. A failure in either counts, and so does a run after a skip.
        const known = this.byId.get(id)
        if (!known || (!isBroken(known) && test.status !== 'skipped'))
          this.byId.set(id, Object.assign(copyResult(test), { id, check }))
      }
    }
    this.tests = [...this.byId.values()]
  }

  /** Every test command gave a whole report. */
  get isReported(): boolean {
    return this.testChecks.length > 0 && this.testChecks.every(({ tests }) => tests?.kind === 'complete')
  }

  get isGreen(): boolean {
    return (
      this.checks.every(hasPassed) &&
      !this.tests.some(isBroken) &&
      this.testChecks.every(({ tests }) => tests?.kind === 'complete' || tests?.kind === 'exit-code-only')
    )
  }

  find({ id }: RanTest): RanTest | undefined {
    return this.byId.get(id)
  }

  findCheck({ name }: ProjectCheck): CheckRun | undefined {
    return this.checks.find(({ check }) => check.name === name)
  }
}
