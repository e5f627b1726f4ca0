// Puts a run's decisions to the person, one card at a time.
import type { DecisionState, RunState } from '@conductor/contract'
import { many, msg } from '@conductor/contract/internal/text'
import { openRun } from '@conductor/runtime/ledger'
import { localize, translate } from '@conductor/report/internal'
import type { Answer, Card, CardPart, Host } from './host.ts'
import { dueCards, openCards, showingOf } from './summary.ts'

const ANCHORS = 10
const LONGEST_QUESTION = 200
const POLL_MS = 1000

export type Respond = (state: RunState, card: DecisionState, option: string, note?: string) => Promise<unknown>

export class Cards {
  private readonly host: Host
  private readonly respond: Respond
  /** Not stored, so that open cards come back after a restart. */
  private readonly shown = new Set<string>()
  private readonly asking = new Set<number>()

  constructor(host: Host, respond: Respond) {
    this.host = host
    this.respond = respond
  }

  /** Lets the run's open cards be shown once more. */
  forget(state: RunState): void {
    for (const card of openCards(state)) this.shown.delete(keyOf(state, card))
  }

  /** Skipping a card leads to the next. Dismissing one, or pausing, puts the rest away too. */
  async offer(first: RunState, signal: AbortSignal | undefined): Promise<void> {
    const { run } = first
    if (this.asking.has(run)) return
    this.asking.add(run)
    try {
      for (let state = first; !signal?.aborted; state = await openRun(run, this.host)) {
        const due = dueCards(state).filter((card) => !this.shown.has(keyOf(state, card)))
        const [card] = due
        if (!card) return
        this.shown.add(keyOf(state, card))
        const answer = await this.ask(state, card, signal)
        if (!answer || answer.option === 'pause') for (const other of due) this.shown.add(keyOf(state, other))
        if (answer) await this.record(state, card, answer)
      }
    } finally {
      this.asking.delete(run)
    }
  }

  private async record(state: RunState, card: DecisionState, { option, note }: Answer): Promise<void> {
    if (option !== undefined) await this.respond(state, card, option, note)
    else if (note && card.freeText) await this.respond(state, card, 'answer', note)
    else if (note) {
      // Words that pick no option decide nothing. They are kept, and are most likely meant for the main agent.
      await this.respond(state, card, 'hold', note)
      await this.host.tell?.({
        text: translate(msg`The user wrote this on a card of run #${state.run}, which stays open: ${note}`, state.lang),
      })
    }
  }

  /** A card that is answered elsewhere meanwhile is taken away, and counts as skipped. */
  private async ask(state: RunState, card: DecisionState, signal?: AbortSignal): Promise<Answer | undefined> {
    const stale = new AbortController()
    const look = async (): Promise<void> => {
      const open = openCards(await openRun(state.run, this.host))
      if (!open.some((one) => showingOf(one) === showingOf(card))) stale.abort()
    }
    const timer = setInterval(() => void look().catch(() => stale.abort()), POLL_MS).unref()
    try {
      const answer = await this.host.ask(cardOf(state, card), AbortSignal.any([stale.signal, signal ?? []].flat()))
      return stale.signal.aborted ? {} : answer
    } finally {
      clearInterval(timer)
    }
  }
}

const keyOf = ({ uuid }: RunState, card: DecisionState): string => `${uuid} ${showingOf(card)}`

function cardOf({ run, lang }: RunState, decision: DecisionState): Card {
  const { question, detail, evidence, rechecks, options, freeText, risk, default: fallback } = localize(decision, lang)
  const long = question.length > LONGEST_QUESTION
  const chosen = options.find(({ id }) => id === fallback?.option)
  const parts: CardPart[] = [
    ...(long ? [{ text: question }] : []),
    ...(detail ? [{ text: detail }] : []),
    ...evidence.slice(0, ANCHORS).map(({ path, lineStart, lineEnd, lines, quote }) => ({
      label: `${path}:${lineStart}${lineEnd === lineStart ? '' : `-${lineEnd}`}`,
      text: lines ?? quote,
      verbatim: true,
    })),
    ...(evidence.length > ANCHORS
      ? [{ text: translate(msg`${many(evidence.length - ANCHORS, 'more anchor')} in the report.`, lang) }]
      : []),
    ...rechecks.map((text) => ({ label: translate(msg`Looked again`, lang), text })),
    ...(fallback && chosen
      ? [{ text: translate(msg`With no answer by ${fallback.at}, "${chosen.label}" is chosen.`, lang) }]
      : []),
  ]
  // A host may answer by label, and an agent may have given an option the label of another.
  const labels = options.map(({ label }) => label.replace(/\s+/g, ' ').trim())
  const numbered = new Set(labels).size < labels.length
  return {
    lang,
    header: [translate(msg`Conductor · run #${run}`, lang), ...(risk ? [translate(msg`high risk`, lang)] : [])].join(
      ' · ',
    ),
    question: long ? `${question.slice(0, LONGEST_QUESTION).toWellFormed()}…` : question,
    parts,
    options: options.map(({ id }, at) => ({ id, label: `${numbered ? `${at + 1}. ` : ''}${labels[at]}` })),
    freeText,
  }
}
