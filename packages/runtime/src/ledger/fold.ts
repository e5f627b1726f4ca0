import type { DecisionResponse, SandboxLevel } from '@conductor/contract'
import {
  type Appeal,
  type Capabilities,
  english,
  type Failure,
  msg,
  type NegativeCaseState,
  type Text,
} from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import type { Card, CaseName, EventOf, RunVerdict, Stamped } from './events.ts'
import { Format1Work } from './format-1/work.ts'
import { applyToPlaybook, type PlaybookRecord } from './playbook-record.ts'
import { RunningTime } from './running-time.ts'
import { weakerSandbox } from './sandbox-level.ts'
import { Spend } from './spend.ts'
import { CHANGES_VERDICT } from './verdict-events.ts'
import { applyToCarried, type CarriedRecord, emptyCarried } from './carried.ts'

export interface AttemptRecord {
  readonly started: EventOf<'attempt.started'>
  /** How many times the run had been resumed when it started. */
  readonly epoch: number
  conversation?: string
  finished?: EventOf<'attempt.finished'>
  rejected?: Failure
}

export interface DelegationRecord extends CarriedRecord {
  readonly started: EventOf<'delegation.started'>
  readonly epoch: number
  readonly lanes: Map<string, EventOf<'lane.settled'> | 'running'>
  /** By lane. */
  readonly kept: Map<string, EventOf<'findings.kept'>>
  /** By finding. */
  readonly appeals: Map<string, Appeal>
  readonly proofs: Map<string, EventOf<'finding.proved'>>
  readonly cases: Map<string, NegativeCaseState>
  readonly reviews: EventOf<'review.finished'>[]
  readonly criteria: EventOf<'criterion.judged'>[]
  unexercised: readonly Text[]
  finished?: EventOf<'delegation.finished'>
  waived?: string
}

export interface DecisionRecord {
  readonly card: Card
  readonly responses: DecisionResponse[]
  readonly rechecks: Text[]
  epoch: number
}

/** The ledger's events, indexed. It depends on nothing but them, and each takes constant time. */
export class Fold {
  readonly first: EventOf<'run.started'>
  /** Set for a run that began with format 1. */
  readonly format1: Format1Work | undefined
  /** That of the release that last owned the run. */
  format: number
  last: Stamped
  epoch = 0
  readonly time: RunningTime
  stopped: EventOf<'run.stopped'> | undefined
  /** The record of an ended run, until something is added that bears on it. */
  verdict: RunVerdict | undefined
  /** The weakest confinement of any job. */
  sandbox: SandboxLevel | undefined
  launch: unknown
  commits: EventOf<'commits.read'> | undefined
  since: EventOf<'since.opened'> | undefined
  dismissals: EventOf<'dismissals.read'>['dismissals'] = []
  openFindings: EventOf<'open-findings.read'>['findings'] = []
  result: EventOf<'result.returned'> | undefined
  readonly spend = new Spend()
  readonly notices = new Map<string, Text>()
  readonly agents = new Map<string, Capabilities>()
  readonly pins = new Map<string, string>()
  readonly sourceLists = new Map<string, readonly string[]>()
  readonly delegations = new Map<string, DelegationRecord>()
  readonly attempts = new Map<string, AttemptRecord[]>()
  readonly attemptsByDelegation = new Map<string, AttemptRecord[]>()
  /** For each step, how many attempts came before its last `--retry-failed`. */
  readonly floors = new Map<string, number>()
  readonly commands: EventOf<'command.finished'>[] = []
  readonly commandsByKey = new Map<string, EventOf<'command.finished'>>()
  readonly proofsByKey = new Map<string, EventOf<'finding.proved'>>()
  /** For each delegation, the groups of findings that were reviewed together. */
  readonly waves = new Map<string, (readonly string[])[]>()
  readonly secondOpinions = new Map<string, EventOf<'review.finished'>[]>()
  readonly decisions = new Map<string, DecisionRecord>()
  /** Every card that was ever shown, by digest. */
  readonly cards = new Map<string, DecisionRecord>()
  readonly steps: PlaybookRecord['steps'] = new Map()
  readonly tasks: PlaybookRecord['tasks'] = new Map()
  readonly openedRuns = new Map<number, string>()
  readonly applications = new Map<number, EventOf<'application.changed'>>()
  readonly files = new Map<string, string>()

  constructor(first: Stamped) {
    if (first.type !== 'run.started')
      throw new ConductorError('damaged', msg`The ledger is damaged: line 1 does not start a run.`)
    this.first = first
    this.format = first.format
    this.format1 = first.format === 1 ? new Format1Work() : undefined
    this.time = new RunningTime(first)
    this.last = first
  }

  /** Events of unknown types are skipped, since a later release may add some within one format. */
  apply(event: Stamped): void {
    this.time.apply(event)
    this.format1?.apply(event)
    if (CHANGES_VERDICT.has(event.type)) this.verdict = undefined
    this.last = event
    this.applyToRun(event)
    this.applyToJobs(event)
    this.applyToDelegations(event)
    this.applyToDecisions(event)
  }

  private applyToRun(event: Stamped): void {
    switch (event.type) {
      case 'run.resumed':
        this.epoch++
        this.format = event.format ?? this.format
        this.stopped = undefined
        this.result = undefined
        this.launch = event.launch ?? this.launch
        return
      case 'run.stopped':
        this.stopped = event
        for (const [key, { epoch }] of this.delegations)
          if (event.complete && epoch < this.epoch) this.delegations.delete(key)
        // An open card that the code did not come back to is no longer asked. If it is asked again, it returns as it was.
        if (event.status === 'interrupted') return
        for (const [id, record] of this.decisions)
          if (record.epoch < this.epoch && !findAnswer(record)) this.decisions.delete(id)
        return
      case 'run.judged':
        return void (this.verdict = { flagged: event.flagged, findings: event.findings })
      case 'notice':
        return void this.notices.set(english(event.message), event.message)
      case 'agent.probed':
        return void this.agents.set(event.agent, event.capabilities)
      case 'pinned':
        return void this.pins.set(event.what, event.tree)
      case 'commits.read':
        return void (this.commits = event)
      case 'since.opened':
        return void (this.since = event)
      case 'dismissals.read':
        return void (this.dismissals = event.dismissals)
      case 'open-findings.read':
        return void (this.openFindings = event.findings)
      case 'sources.listed':
        return void this.sourceLists.set(event.id, event.paths)
      case 'application.changed':
        return void this.applications.set(event.application, event)
      case 'file.written':
        return void this.files.set(event.path, event.sha256)
      default:
        applyToPlaybook(this, event)
    }
  }

  private applyToJobs(event: Stamped): void {
    switch (event.type) {
      case 'attempt.started': {
        const record = { started: event, epoch: this.epoch }
        listAt(this.attempts, event.step).push(record)
        listAt(this.attemptsByDelegation, event.delegation).push(record)
        this.spend.start(event.delegation)
        if (event.role === 'lane') this.delegations.get(event.delegation)?.lanes.set(event.step, 'running')
        return
      }
      case 'attempt.conversation':
        return void Object.assign(this.attempt(event) ?? {}, { conversation: event.id })
      case 'attempt.rejected':
        return void Object.assign(this.attempt(event) ?? {}, { rejected: event.failure })
      case 'attempt.finished': {
        const record = this.attempt(event)
        if (!record) return
        record.finished = event
        this.spend.finish(record.started.delegation, event.result.usage)
        return void (this.sandbox = weakerSandbox(this.sandbox, event.result.sandbox))
      }
      case 'attempts.reset':
        return void this.floors.set(event.step, this.attempts.get(event.step)?.length ?? 0)
      case 'command.finished':
        this.commands.push(event)
        this.commandsByKey.set(event.key, event)
        return void (this.sandbox = weakerSandbox(this.sandbox, event.result.sandbox))
      default:
    }
  }

  private applyToDelegations(event: Stamped): void {
    if (event.type === 'delegation.started') {
      const unrun = { delegation: event.key, rejected: null, detail: null }
      this.delegations.set(event.key, {
        started: event,
        epoch: this.epoch,
        lanes: new Map(),
        kept: new Map(),
        appeals: new Map(),
        proofs: new Map(),
        cases: new Map(event.cases.map((name) => [caseKey(name), { ...name, ...unrun }])),
        reviews: [],
        criteria: [],
        ...emptyCarried(),
        unexercised: event.unexercisedChecks,
      })
      return
    }
    const record = this.delegations.get('delegation' in event ? event.delegation : 'key' in event ? event.key : '')
    if (!record) return
    switch (event.type) {
      case 'checks.exercised':
        record.unexercised = event.unexercised
        return
      case 'case.judged': {
        const { name, delegation, lane, kind, rejected, detail } = event
        return void record.cases.set(caseKey(event), { name, delegation, lane, kind, rejected, detail })
      }
      case 'lane.settled':
        return void record.lanes.set(event.lane, event)
      case 'review.planned':
        if (event.findings) listAt(this.waves, event.delegation).push(event.findings)
        return
      case 'findings.kept':
        return void record.kept.set(event.lane, event)
      case 'finding.proved':
        this.proofsByKey.set(event.key, event)
        return void record.proofs.set(event.finding, event)
      case 'appeal.finished':
        for (const { finding, ...appeal } of event.appeals) record.appeals.set(finding, appeal)
        return
      case 'review.finished':
        return void (event.round === 0 ? record.reviews : listAt(this.secondOpinions, event.delegation)).push(event)
      case 'criterion.judged':
        return void record.criteria.push(event)
      case 'delegation.finished':
        record.finished = event
        return
      case 'delegation.waived':
        record.waived = event.reason
        return
      default:
        applyToCarried(record, event)
    }
  }

  private applyToDecisions(event: Stamped): void {
    if (event.type === 'decision.opened') {
      const record = this.cards.get(event.card.digest) ?? { card: event.card, responses: [], rechecks: [], epoch: 0 }
      record.epoch = this.epoch
      this.cards.set(event.card.digest, record)
      this.decisions.set(event.card.id, record)
    } else if (event.type === 'decision.responded') {
      const { option, note, by, via, at } = event
      this.decisions.get(event.id)?.responses.push({ option, note, by, via, at })
    } else if (event.type === 'decision.rechecked') this.decisions.get(event.id)?.rechecks.push(event.summary)
  }

  private attempt({ step, attempt }: { readonly step: string; readonly attempt: number }): AttemptRecord | undefined {
    return this.attempts.get(step)?.[attempt - 1]
  }
}

/** Options that every card offers. None of them answers it. */
export const DEFERRALS: readonly string[] = ['hold', 'pause', 'recheck']

export const findAnswer = (record: DecisionRecord | undefined): DecisionResponse | undefined =>
  record?.responses.find(({ option }) => !DEFERRALS.includes(option))

export const caseKey = ({ kind, lane, name }: CaseName): string => JSON.stringify([kind, lane, name])

function listAt<T>(lists: Map<string, T[]>, key: string): T[] {
  let list = lists.get(key)
  if (!list) lists.set(key, (list = []))
  return list
}
