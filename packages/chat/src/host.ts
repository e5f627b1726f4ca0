import type { Language } from '@conductor/contract'
import type { Reply } from './reply.ts'

/** All text on a card is plain, and may be an agent's. Whoever shows it must keep it from becoming markup. */
export interface Card {
  readonly lang: Language
  readonly header: string
  readonly question: string
  readonly parts: readonly CardPart[]
  /** No two have the same label. */
  readonly options: readonly { readonly id: string; readonly label: string }[]
  /** The person's own words are an answer. */
  readonly freeText: boolean
}

export interface CardPart {
  readonly label?: string
  readonly text: string
  /** A quote or a command, whose white space matters. */
  readonly verbatim?: boolean
}

export interface Answer {
  /** The id of one of the card's options. With neither this nor a note, the card was skipped. */
  readonly option?: string | undefined
  readonly note?: string | undefined
}

/** One conversation in one workspace, as dsh or an MCP client provides it. */
export interface Host {
  readonly cwd: string
  /** The same after a restart. */
  readonly conversation: string
  readonly via: 'chat' | 'mcp'
  /** The script that starts the CLI. */
  readonly cli: string
  /** Given to every `run` and `check`, such as `--agent`. */
  readonly flags?: readonly string[]
  /** Wins over the workspace's config. */
  readonly lang?: Language | undefined
  /** The language of the host's own interface, which comes after the config and before the system's locale. */
  readonly locale?: () => string | undefined
  /** Puts a card to the person, never to the model. `undefined`: it was dismissed, or cannot be shown. */
  ask(card: Card, signal: AbortSignal | undefined): Promise<Answer | undefined>
  /** Wakes the main agent. A host that cannot gets its news with the results of tools. */
  readonly tell?: (reply: Reply) => Promise<void>
}
