import { setTimeout as sleep } from 'node:timers/promises'
import type { DecisionState, Language, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { renderMarkdown } from '@conductor/report'
import { cancel, ConductorError, decide, openRun } from '@conductor/runtime/ledger'
import { latestRun } from '@conductor/runtime/internal/ledger'
import { createTranslator, translate } from '@conductor/report/internal'
import { approve } from './approve.ts'
import { Cards } from './cards.ts'
import { conductor, Refusal } from './cli.ts'
import { checkDone, type DoneRequest } from './done.ts'
import { Following } from './following.ts'
import type { Host } from './host.ts'
import { hashOf, messageOf, type Reply } from './reply.ts'
import { reachOf, type Request } from './request.ts'
import { Settings } from './settings.ts'
import { start } from './start.ts'
import { dueCards, factsOf, openCards, reportPath, startLine, summaryOf } from './summary.ts'
import { RESUME_QUESTIONS, RUN_STATES, describeState } from './phrases.ts'

const PAGE = 20_000
const POLL_MS = 250
const STARTED = 'started '

interface Call {
  readonly signal?: AbortSignal | undefined
}

interface Steering extends Call {
  /** The user's word needs no card. */
  readonly by: 'user' | 'model'
}

interface Resuming extends Steering {
  readonly retryFailed?: boolean | undefined
  /** `FIELD=VALUE`. No tool passes it. */
  readonly budget?: readonly string[] | undefined
}

/** Everything that one conversation can do with Conductor. `run` defaults to the conversation's latest. */
export class Chat {
  readonly host: Host
  readonly following: Following
  readonly cards: Cards
  private readonly settings: Settings
  /** For each run, how many calls are at it. Whatever is new of it meanwhile is theirs to report. */
  private readonly busy = new Map<number, number>()
  private starting: Promise<unknown> = Promise.resolve()

  constructor(host: Host) {
    this.host = host
    this.following = new Following(host)
    this.settings = new Settings(host)
    this.cards = new Cards(host, (state, card, option, note) => this.respond(state.run, card, option, note))
  }

  get lang(): Language {
    return this.settings.lang
  }

  /** One at a time, so that a call that is repeated finds the run of the first. */
  delegate(request: Request, { signal }: Call = {}): Promise<Reply> {
    const begin = async (): Promise<Reply> => {
      const reach = reachOf(request, this.host.cwd)
      const origin = STARTED + hashOf(JSON.stringify(request))
      for (const twin of this.following.runs().filter((one) => this.following.facts(one)?.includes(origin))) {
        const state = await this.followed(twin)
        if (state?.status === 'running')
          return {
            text: translate(msg`Run #${state.run} is already doing exactly this, so no other was started.`, state.lang),
          }
      }
      const cap = await this.settings.load(signal)
      const state = await start(this.host, { request, reach, cap, lang: this.lang, signal })
      this.following.add(state, origin)
      return { text: startLine(state, this.host) }
    }
    return (this.starting = this.starting.then(begin, begin))
  }

  async done(request: DoneRequest): Promise<Reply> {
    await this.settings.load(request.signal)
    return checkDone(this.host, this.lang, request)
  }

  /** Waits up to `waitMs` for the run to stop or to need a decision. */
  async status(given: number | undefined, { by, waitMs = 0, signal }: Steering & { waitMs?: number }): Promise<Reply> {
    const run = this.pick(given)
    return this.at(run, async () => {
      for (const end = Date.now() + waitMs; ; await sleep(POLL_MS, undefined, { signal })) {
        let state = await openRun(run, this.host)
        // With no way to wake the agent, the call of a tool is the only moment for a card.
        if (!this.host.tell && dueCards(state).length > 0) {
          await this.cards.offer(state, signal)
          state = await openRun(run, this.host)
        }
        signal?.throwIfAborted()
        if (state.status !== 'running' || this.untold(state).length > 0 || Date.now() >= end) return this.now(state, by)
      }
    })
  }

  async report(given: number | undefined, offset = 0): Promise<Reply> {
    const state = await openRun(this.pick(given), this.host)
    const whole = renderMarkdown(state)
    const end = offset + PAGE
    const rest = end < whole.length ? `\nThere is more: call again with offset ${end}, of ${whole.length}.` : ''
    const t = createTranslator(state.lang)
    const headline = t(
      [t(describeState(state.run, RUN_STATES[state.status])), t(msg`Report: ${reportPath(state.run)}`)].join(' '),
    )
    return { text: headline + rest, data: whole.slice(offset, end) }
  }

  async resume(given: number | undefined, options: Resuming): Promise<Reply> {
    const { by, retryFailed = false, budget = [], signal } = options
    const state = await openRun(this.pick(given), this.host)
    const { run, status, lang } = state
    if (status === 'running' || status === 'passed' || status === 'flagged') return this.now(state, by)
    const flags = [...(retryFailed ? ['--retry-failed'] : []), ...budget.map((pair) => `--budget=${pair}`)]
    // A pause or a cancellation may be the user's own, and a run from elsewhere may load a file that the model can edit.
    if (by === 'model' && (retryFailed || state.pause || status === 'cancelled' || !this.startedHere(state))) {
      const question = translate(RESUME_QUESTIONS[retryFailed ? 'retry' : 'resume'](run), lang)
      const terminal = (): string => ['conductor resume', run, ...flags].join(' ')
      await approve(this.host, { lang, question, parts: [{ text: state.name }], terminal }, signal)
    }
    const next = await this.at(run, () => this.goOn(state, flags, signal))
    return next.status === 'running' ? { text: translate(msg`Run #${run} goes on.`, lang) } : this.now(next, by)
  }

  async cancel(given: number | undefined, { by, signal }: Steering): Promise<Reply> {
    const state = await openRun(this.pick(given), this.host)
    const { run, lang } = state
    if (by === 'model' && !this.startedHere(state)) {
      const question = translate(
        msg`The agent wants to cancel run #${run}, which this chat did not start. Allow it?`,
        lang,
      )
      const terminal = (): string => `conductor cancel ${run}`
      await approve(this.host, { lang, question, parts: [{ text: state.name }], terminal }, signal)
    }
    return this.at(run, async () => this.now(await cancel(run, this.host), by))
  }

  /** Shows the open cards again: of one run, or of all that are followed, or else of the workspace's latest. */
  async showCards(given: number | undefined, { by, signal }: Steering): Promise<Reply> {
    const followed =
      given === undefined ? await Promise.all(this.following.runs().map((one) => this.followed(one))) : []
    const waiting = followed.filter((state) => state !== undefined).filter((state) => openCards(state).length > 0)
    const states = waiting.length > 0 ? waiting : [await openRun(given ?? latestRun(this.host), this.host)]
    const replies: Reply[] = []
    for (const state of states.filter((one) => openCards(one).length > 0)) {
      this.cards.forget(state)
      await this.cards.offer(state, signal)
      replies.push(this.now(await openRun(state.run, this.host), by))
    }
    if (replies.length === 0) return { text: translate(msg`No decision is open.`, this.lang) }
    return { text: replies.map(({ text }) => text).join('\n'), data: replies.map(({ data }) => data).join('\n') }
  }

  /** Records the person's response, and goes on with the run. No tool may lead here. */
  respond(
    run: number,
    card: Pick<DecisionState, 'id'> & { digest?: string },
    option: string,
    note?: string,
  ): Promise<Reply> {
    return this.at(run, async () => {
      const { cwd, via } = this.host
      const before = await openRun(run, this.host)
      if (!this.following.facts(before)) this.following.add(before, ...factsOf(before))
      let state = await decide(run, card.id, option, { cwd, via, note, digest: card.digest })
      const given = state.decisions.find(({ id }) => id === card.id)?.responses.at(-1)?.option
      const goesOn = given !== 'hold' && given !== 'pause' && !['running', 'passed', 'flagged'].includes(state.status)
      try {
        if (goesOn) state = await this.goOn(state, [], undefined)
      } catch (error) {
        throw new Error(
          `${translate(msg`The answer is recorded, but run #${run} could not go on. Resume it once this is solved.`, state.lang)}\n${messageOf(error)}`,
          { cause: error },
        )
      }
      return summaryOf(state, this.host)
    })
  }

  /** Hands over the run's summary if any of it is news. It counts as told only once `deliver` has succeeded. */
  async news(state: RunState, deliver: (reply: Reply) => unknown): Promise<void> {
    const facts = this.isBusy(state.run) ? [] : this.untold(state)
    if (facts.length === 0) return
    await this.at(state.run, async () => {
      await deliver(summaryOf(state, this.host))
      this.following.add(state, ...facts)
    })
  }

  isBusy(run: number): boolean {
    return (this.busy.get(run) ?? 0) > 0
  }

  /** `undefined`: the run is gone, or cannot be read. */
  async followed({ run, uuid }: Pick<RunState, 'run' | 'uuid'>): Promise<RunState | undefined> {
    try {
      const state = await openRun(run, this.host)
      return state.uuid === uuid ? state : undefined
    } catch (error) {
      if (error instanceof ConductorError) return undefined
      throw error
    }
  }

  private async goOn(state: RunState, flags: readonly string[], signal: AbortSignal | undefined): Promise<RunState> {
    await this.settings.load(signal)
    if (!this.following.facts(state)) this.following.add(state, ...factsOf(state))
    try {
      return await conductor<RunState>(this.host, ['resume', String(state.run), ...flags, '--detach', '--json'])
    } catch (error) {
      if (error instanceof Refusal && error.code === 'busy') return openRun(state.run, this.host)
      throw error
    }
  }

  /** The main agent does not see what a command prints, so it still gets the news. */
  private now(state: RunState, by: Steering['by']): Reply {
    if (by === 'model' && this.following.facts(state)) this.following.add(state, ...this.untold(state))
    return summaryOf(state, this.host)
  }

  private untold(state: RunState): string[] {
    const known = new Set(this.following.facts(state))
    return factsOf(state).filter((fact) => !known.has(fact))
  }

  private startedHere(state: RunState): boolean {
    return this.following.facts(state)?.some((fact) => fact.startsWith(STARTED)) ?? false
  }

  private pick(run: number | undefined): number {
    return run ?? this.following.runs().at(-1)?.run ?? latestRun(this.host)
  }

  private async at<T>(run: number, work: () => Promise<T>): Promise<T> {
    this.busy.set(run, (this.busy.get(run) ?? 0) + 1)
    try {
      return await work()
    } finally {
      this.busy.set(run, (this.busy.get(run) ?? 1) - 1)
    }
  }
}
