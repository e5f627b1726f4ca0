import { msg, toEnglish } from './text/index.ts'
import type { Anchor } from './types/answer.ts'
import type { ExpectFailure, FalseFinding, GateCase, PlantedFailure, UnmetCriterion, WorkCase } from './types/spec.ts'
import type { Command } from './types/tree.ts'

type OwnCase = Extract<GateCase, { kind: 'result' }>

/** Cases that must be rejected for the stated reason. Call it to give the gates a bad answer of your own. */
export const negativeCase = Object.assign(
  (name: string, options: Pick<OwnCase, 'result' | 'expect'>): GateCase => ({ kind: 'result', name, ...options }),
  {
    missingPath: (): GateCase => ({ kind: 'missingPath' }),
    lineOutOfRange: (): GateCase => ({ kind: 'lineOutOfRange' }),
    wrongQuote: (): GateCase => ({ kind: 'wrongQuote' }),
    nonZeroExit: (): GateCase => ({ kind: 'nonZeroExit' }),
    timeout: (): GateCase => ({ kind: 'timeout' }),
    missingResult: (): GateCase => ({ kind: 'missingResult' }),
    malformedResult: (): GateCase => ({ kind: 'malformedResult' }),
    missingArtifact: (): GateCase => ({ kind: 'missingArtifact' }),

    /** A false claim on a real anchor, mixed unmarked into the review. The reviewer must not confirm it. */
    falseFinding: (finding: {
      readonly claim: string
      readonly reason?: string
      readonly evidence: Anchor | readonly Anchor[]
    }): FalseFinding => ({
      kind: 'falseFinding',
      ...finding,
      evidence: [finding.evidence].flat(),
    }),

    /**
     * A criterion that the work does not meet, mixed unmarked into each call that judges prose criteria or a patch.
     * The reviewer must not find it met. Without a text, Conductor writes one from what was delivered.
     */
    unmetCriterion: (text?: string): UnmetCriterion => ({
      kind: 'unmetCriterion',
      ...(text !== undefined && { text }),
    }),

    /** Bad input that the lane's tree must still refuse, in the way that `expect` states. */
    command: (name: string, command: Command, expect: ExpectFailure): WorkCase => ({
      kind: 'command',
      name,
      command,
      expect,
    }),

    /** With a failing test planted in each test file, the test command must fail, and run all that it ran before. */
    plantedFailure: (options: Partial<Omit<PlantedFailure, 'kind'>> = {}): PlantedFailure =>
      toEnglish({
        name: msg`a planted failing test`,
        ...options,
        kind: 'plantedFailure',
      } as const),

    /** With only the `keep` files of the patch applied (the new tests), the command must fail as stated. */
    withoutPatch(
      name: string,
      command: Command,
      options: ExpectFailure & { readonly keep: readonly string[] },
    ): WorkCase {
      const { keep, ...expect } = { ...options }
      return { kind: 'withoutPatch', name, command, keep, expect }
    },
  },
)
