import type { Anchor, Tree } from '@conductor/contract'
import { check, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract/internal'
import { english, many, msg, verbatim, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { emptyCase, fillerCase, isFiller, noFiller } from './lib/filler.ts'
import { lines, verdict } from './lib/words.ts'

const input = z.object({
  fault: z
    .string(english(msg`Describe the fault, in quotes`))
    .min(1)
    .describe(english(msg`The fault that keeps coming back`)),
  paths: z
    .array(z.string())
    .min(1)
    .default(['.'])
    .describe(english(msg`The files or folders to trace and sweep`)),
  test: z
    .string(english(msg`Give the command that must pass with --test`))
    .min(1)
    .describe(english(msg`A shell command that must pass after the fix`)),
  write: z
    .array(z.string())
    .default([])
    .describe(english(msg`What the fix may change besides the file of the entry point`)),
  protect: z
    .array(z.string())
    .default([])
    .describe(english(msg`What the fix must not change, such as the existing tests`)),
  link: z
    .array(z.string())
    .default([])
    .describe(english(msg`Ignored folders that the test needs, such as node_modules`)),
})
type Input = z.output<typeof input>

const traced = z.object({
  entry: evidence.anchor().describe(verbatim`The one place that all the cases go through`),
  fix: z.string().describe(verbatim`What to change there`),
  cases: z.array(
    z.object({ at: evidence.anchor(), route: z.string().describe(verbatim`How it reaches the entry point`) }),
  ),
  marker: z.string().describe(verbatim`Literal text on every case's quoted line. A search for it finds further cases`),
})
const sites = z.array(z.object({ path: z.string(), line: z.number().int(), reason: z.string() }))
const swept = z.object({
  covered: sites.describe(verbatim`Lines that the fix takes care of`),
  exempt: sites.describe(verbatim`Lines that need no fix`),
})

const NOTHING: z.output<typeof swept> = { covered: [], exempt: [] }

const place = ({ path, lineStart }: Anchor): string => `${path}:${lineStart}`

export default definePlaybook({
  name: 'root-entry',
  description: msg`Traces a recurring fault to the entry point that its cases share, asks, fixes it there, and sweeps for the rest`,
  input,
  positional: 'fault',
  async run({ input, tree, delegate, decide }) {
    const trace = await delegate(traceContract(input))
    if (trace.status === 'failed') return undefined
    const { entry, fix, cases, marker } = trace.lanes.main.output
    const diagnosis = { entry, cases, ...NOTHING }
    const found = msg`${many(cases.length, 'case')} go through ${place(entry)}.`

    const choice = await decide('fix-at-entry', {
      question: msg`${found} Fix the fault there?`,
      options: { fix: msg`Write a patch, then sweep for other cases`, stop: msg`Stop with the diagnosis` },
      evidence: [msg`Proposed: ${fix}`, entry, ...cases.map(({ at }) => at)],
    })
    if (choice === 'stop') return { summary: msg`${found} It was not fixed. Proposed: ${fix}`, output: diagnosis }

    const fixed = await delegate(fixContract(input, entry, await tree.read(entry.path)), {
      context: { entry, fix, cases },
    })
    if (fixed.status === 'failed') return undefined
    const { patch } = fixed.lanes.main

    const hits = await search(tree.with(patch), marker, input.paths)
    const patched = msg`${found} The patch changes the entry point, and "${input.test}" passes.`
    if (hits.length === 0) return { summary: msg`${patched} No line holds "${marker}" any more.`, output: diagnosis }
    const sweep = await delegate(sweepContract(input, marker, hits), {
      base: patch,
      context: { entry, fix, lines: hits },
    })
    if (sweep.status === 'failed') return undefined
    const { covered, exempt } = sweep.lanes.main.output
    const summary = [
      patched,
      msg`Of ${many(hits.length, 'line')} with "${marker}": ${covered.length} covered, ${exempt.length} exempt, ${sweep.findings.length} reported as remaining.`,
      ...exempt.map(({ path, line, reason }) => msg`Exempt: ${path}:${line}: ${reason}`),
    ]
    return { summary: lines(summary), output: { entry, cases, covered, exempt } }
  },
})

function traceContract({ fault, paths }: Input) {
  return defineContract('trace')
    .goal(msg`Find the cases of this recurring fault, and the one entry point that they share: ${fault}`)
    .sources(...paths)
    .deliver({ output: traced })
    .evidence(evidence.quote())
    .accept(
      check.that(msg`several cases share the entry point`, ({ output: { entry, fix, cases, marker } }) =>
        verdict([
          new Set(cases.map(({ at }) => place(at)).filter((at) => at !== place(entry))).size < 2 &&
            msg`Give two or more cases, each in its own place, apart from the entry point.`,
          [fix, marker, ...cases.map(({ route }) => route)].some(isFiller) &&
            msg`Write out the fix, the marker and each route.`,
          marker.includes('\n') && msg`The marker must fit on one line.`,
          ...cases.map(({ at }) => !at.quote.includes(marker) && msg`The quote at ${place(at)} lacks the marker.`),
        ]),
      ),
      msg`Every case really goes through the entry point`,
    )
    .reject(negativeCase.missingResult())
    .review()
    .build()
}

function fixContract({ fault, paths, test, write, protect, link }: Input, entry: Anchor, before: string) {
  return defineContract('fix')
    .goal(msg`Fix this fault once, at its entry point ${place(entry)}, and not case by case: ${fault}`)
    .sources(...paths)
    .deliver({ patch: { write: [entry.path, ...write], protect } })
    .workspace({ link })
    .evidence(evidence.none(msg`a patch is judged by running the test`))
    .accept(
      check.that(
        msg`the entry point changed`,
        async (_result, { tree }) => (await tree.read(entry.path)) !== before || msg`Make the fix in ${entry.path}.`,
      ),
      check.command(msg`the test passes`, test),
    )
    .build()
}

function sweepContract({ fault, paths }: Input, marker: string, hits: readonly Hit[]) {
  return defineContract('sweep')
    .goal(
      msg`This fault was just fixed at its entry point: ${fault}\nAccount for every line in the data: as covered, as exempt, or with a finding if the fault remains there.`,
    )
    .sources(...paths)
    .deliver({ findings: true, output: swept })
    .evidence(evidence.quote())
    .accept(
      noFiller,
      check.that(msg`every line is accounted for, with a reason`, ({ output, findings }) => {
        const settled = [...output.covered, ...output.exempt]
        const remaining = findings.flatMap((finding) => finding.evidence)
        const accounted = ({ path, line }: Hit): boolean =>
          settled.some((site) => site.path === path && site.line === line) ||
          remaining.some((at) => at.path === path && at.lineStart <= line && line <= at.lineEnd)
        return verdict([
          ...hits.map((hit) => !accounted(hit) && msg`${hit.path}:${hit.line} is not accounted for.`),
          ...settled.map(({ path, line, reason }) => isFiller(reason) && msg`${path}:${line} needs a reason.`),
        ])
      }),
      msg`The reason given for each covered or exempt line holds`,
    )
    .reject(negativeCase.missingPath(), fillerCase(NOTHING), emptyCase(NOTHING))
    .review({ disputes: 'report' })
    .failOn('low')
    .caveats(msg`The sweep accounts for the lines that hold "${marker}". A case written another way may be missed.`)
    .build()
}

interface Hit {
  readonly path: string
  readonly line: number
}

/** Conductor's own search, so that the sweep cannot leave a line out. */
async function search(tree: Tree, marker: string, paths: readonly string[]): Promise<Hit[]> {
  const grep = ['grep', '-rnoIHF', '--null', '--exclude-dir=.git', '-e', marker, '--', ...paths]
  const { exitCode, stdout, stderr } = await tree.exec(grep)
  if (exitCode > 1)
    throw new WordedError(msg`The sweep's search failed. --paths takes files and folders, not globs. ${stderr}`)
  const rows = [...new Set(stdout.split('\n'))].filter(Boolean).sort()
  return rows.map((row) => {
    const [path = '', rest = ''] = row.split('\0')
    return { path: path.replace(/^(\.\/)+/, ''), line: Number.parseInt(rest) }
  })
}
