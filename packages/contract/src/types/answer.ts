import type { Demonstration, Repro } from './proof.ts'

/** Most severe first. */
export const severities = ['critical', 'high', 'medium', 'low'] as const
export type Severity = (typeof severities)[number]

export type Verdict = 'confirmed' | 'unverified' | 'disputed'

export type Language = 'en' | 'zh'

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json }

/** A draft-07 JSON Schema. */
export type JsonSchema = { readonly [keyword: string]: unknown }

/** A place in the sources. Lines count from 1, and the span includes both ends. */
export interface Anchor {
  readonly path: string
  readonly lineStart: number
  readonly lineEnd: number
  readonly quote: string
  /** `base` cites a file as it was before a `{ diff }` source's changes. */
  readonly side?: 'base' | 'head' | undefined
}

/** An anchor that Conductor found in the pinned sources. `moved`: its lines were corrected. */
export interface CheckedAnchor extends Anchor {
  readonly match: 'exact' | 'moved'
  /** The cited lines in full, where the quote is only a part of them. Show these, so that the quote keeps its meaning. */
  readonly lines?: string
  /** In a PDF: the page that the quote starts on. The lines count in the document's text. */
  readonly page?: number
  /** In a .docx: the heading that the quote stands under. */
  readonly heading?: string
}

/** A finding as a lane states it. */
export interface Claim<A extends Anchor = Anchor> {
  readonly claim: string
  readonly reason: string
  readonly severity: Severity
  readonly evidence: readonly A[]
  /** Only with `evidence.quote({ reproduce: true })`. */
  readonly repro?: Repro | undefined
}

export interface Question {
  readonly question: string
  readonly options?: readonly string[] | null | undefined
}

export interface LaneAnswer {
  readonly status: 'done' | 'blocked'
  readonly summary: string
  readonly output?: unknown
  readonly findings?: readonly Claim[]
  /** With `evidence.quote({ coverage: true })`: one anchor for each source or changed file that was read. */
  readonly read?: readonly Anchor[]
  readonly questions?: readonly Question[] | null
}

/** A finding as the reviewer sees it: no lane, and no severity. */
export interface FindingToReview {
  readonly id: string
  readonly claim: string
  readonly reason: string
  readonly evidence: readonly Anchor[]
  readonly demonstration?: Demonstration
}

export interface Criterion {
  readonly id: string
  readonly text: string
}

export interface ReviewAnswer {
  readonly verdicts: readonly {
    readonly id: string
    readonly verdict: Verdict
    readonly severity: Severity
    readonly reason: string
    readonly duplicateOf?: string | null | undefined
    /** The lines that the verdict rests on. In an appeal, a dispute counts only with a sound one. */
    readonly evidence?: readonly Anchor[] | null | undefined
  }[]
  readonly criteria?: readonly { readonly id: string; readonly met: boolean | null; readonly reason: string }[]
}
