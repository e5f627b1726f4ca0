import { check, defineContract, definePlaybook, evidence } from '@conductor/contract/internal'
import { type Claim, editText, english, joinGiven, many, msg, verbatim } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { fixtureScript, tryGate } from './lib/gate.ts'
import { numberedName, repeated, verdict } from './lib/words.ts'

const input = z.object({
  sources: z
    .array(z.string(), english(msg`Name the gate's files`))
    .min(1)
    .describe(english(msg`The gate's code, and whatever says what it must refuse`)),
  gate: z
    .string(english(msg`Give the command to test with --gate`))
    .min(1)
    .describe(english(msg`The shell command to test. It gets each input on stdin, and as a file in place of {}`)),
  good: z
    .string(english(msg`Name a file that the gate accepts with --good`))
    .min(1)
    .describe(english(msg`A file in the workspace that the gate must accept`)),
  rule: z
    .string()
    .optional()
    .describe(english(msg`What must be refused, in your own words`)),
  prints: z
    .string()
    .optional()
    .describe(english(msg`Text that a proper refusal prints. It tells a refusal from a crash`)),
  exitCode: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe(english(msg`The exit code of a proper refusal. Default: 1 to 125`)),
  link: z
    .array(z.string())
    .default([])
    .describe(english(msg`Ignored folders that the gate needs, such as node_modules`)),
  cases: z
    .number()
    .int()
    .min(1)
    .max(100)
    .default(5)
    .describe(english(msg`The least number of bad inputs to try`)),
})

const output = z.object({
  cases: z
    .array(
      z.object({
        name: z.string().describe(verbatim`What is wrong with the input, in a few words`),
        input: z.string().describe(verbatim`The whole input, exactly as the gate should get it`),
        why: z.string().describe(verbatim`Why it must be refused`),
        rule: evidence.anchor().describe(verbatim`Where the sources forbid it, or where the gate should catch it`),
      }),
    )
    .max(200),
})

export default definePlaybook({
  name: 'negative-path',
  description: msg`An agent proposes inputs that a gate must refuse; Conductor runs them and reports what got through`,
  input,
  positional: 'sources',
  async run({ input: options, tree: pinned, delegate }) {
    const tree = pinned.workspace({ link: options.link })
    const good = await tree.read(options.good)
    const extension = /\.\w+$/.exec(options.good)?.[0] ?? ''
    const control = await tryGate(tree, options, extension, good)
    if (control.result !== 'accepted') {
      const summary = msg`The gate does not accept ${options.good} (${control.detail}).\nA gate that refuses everything proves nothing: correct --gate or --good. If it needs what git ignores, such as node_modules, add --link.`
      return { status: 'failed', summary }
    }

    const contract = defineContract('bad-inputs')
      .goal(
        editText(
          joinGiven(
            [
              msg`Propose at least ${options.cases} inputs that this command must refuse: ${options.gate}`,
              options.rule,
            ],
            '\n',
          ),
          (text) => text.trimEnd(),
        ),
      )
      .sources(...options.sources)
      .deliver({ output })
      .evidence(evidence.quote())
      .constraints(
        verbatim`Start from the good input in the data, and break one rule at a time. Prefer what the gate may miss.`,
      )
      .accept(
        noFiller,
        check.that(msg`enough distinct bad inputs`, ({ output: { cases } }) =>
          verdict([
            cases.length < options.cases && msg`Propose at least ${options.cases} inputs; you gave ${cases.length}.`,
            repeated(cases.map((one) => one.input)) !== undefined &&
              msg`Two cases have the same input. Make each differ.`,
            ...cases.map(({ name, input }) => input.trim() === good.trim() && msg`"${name}" is the good input.`),
            ...cases.map(
              ({ name, why }) => (isFiller(name) || isFiller(why)) && msg`Name "${name}" and say why it is bad.`,
            ),
          ]),
        ),
      )
      .reject(fillerCase({ cases: [] }), emptyCase({ cases: [] }))
      .caveats(msg`Only the proposed inputs were tried. That each is bad is the word of the agent.`)
    const blind = !options.prints && !options.exitCode
    const caveats = blind ? [msg`With neither --prints nor --exit-code, a crash can pass for a refusal.`] : []
    const proposed = await delegate(contract.caveats(...caveats).build(), { context: { goodInput: good } })
    if (proposed.status === 'failed') return undefined

    const artifacts: Record<string, string> = { 'check.sh': fixtureScript(options), [`accept${extension}`]: good }
    const findings: Claim[] = []
    const trials = []
    for (const [at, { name, input, why, rule }] of proposed.lanes.main.output.cases.entries()) {
      const fixture = `refuse-${numberedName(at, name)}${extension}`
      const { result, detail } = await tryGate(tree, options, extension, input)
      artifacts[fixture] = input
      trials.push({ name, fixture, result, detail })
      if (result === 'refused') continue
      findings.push({
        claim:
          result === 'accepted'
            ? msg`The gate lets this through: ${name}`
            : msg`The gate breaks instead of refusing: ${name}`,
        reason: msg`${why}\nConductor ran the gate on ${fixture}: ${detail}`,
        severity: result === 'accepted' ? 'high' : 'medium',
        evidence: [rule],
      })
    }
    const refused = trials.length - findings.length
    const summary = msg`The gate accepted the good input, and refused ${refused} of ${many(trials.length, 'bad input')}. For CI, copy the artifacts into the project and run check.sh.`
    return {
      summary,
      findings,
      artifacts,
      output: { trials },
      ...(findings.length > 0 && { status: 'flagged' as const }),
    }
  },
})
