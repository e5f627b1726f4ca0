import { createReadStream, statSync } from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { inert } from '@conductor/report/internal'
import { openRun } from '@conductor/runtime/ledger'
import { latestRun } from '@conductor/runtime/internal/ledger'
import { UsageError } from '../exit.ts'
import { type Args, runId } from '../flags.ts'
import { flushed, print, printLine, say } from '../terminal/output.ts'
import { stdoutFailure } from '../terminal/stdout.ts'
import { t } from '../language.ts'

const POLL_MS = 200

interface LogFile {
  readonly path: string
  readonly title: string
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

export async function logs(args: Args): Promise<number> {
  const [first, lane] = args.words
  const run = first === undefined ? latestRun() : runId(first)
  const read = new Map<string, { offset: number; decoder: StringDecoder }>()
  let current: string | undefined
  for (;;) {
    const state = await openRun(run)
    for (const { path, title } of filesOf(state, lane, args.on('prompt'))) {
      const place = read.get(path) ?? { offset: 0, decoder: new StringDecoder() }
      if (sizeOf(path) <= place.offset) continue
      read.set(path, place)
      if (current !== path) printLine(`${current ? '\n' : ''}==> ${title} <==`)
      current = path
      for await (const chunk of createReadStream(path, { start: place.offset }) as AsyncIterable<Buffer>) {
        place.offset += chunk.length
        print(inert(place.decoder.write(chunk)))
        await flushed()
      }
    }
    if (!args.on('follow') || state.status !== 'running' || process.stdout.destroyed || stdoutFailure()) break
    await sleep(POLL_MS)
  }
  if (current === undefined) say(msg`Nothing has been printed in run ${run}.`)
  return current === undefined ? 0 : print('\n')
}

function filesOf(
  { run, lanes, attempts, commands, status }: RunState,
  wanted: string | undefined,
  prompts: boolean,
): LogFile[] {
  const matches = (step: string): boolean => wanted === undefined || step === wanted || step.endsWith(`/${wanted}`)
  const steps = new Set([
    ...lanes.map(({ name }) => name),
    ...attempts.map(({ step }) => step),
    ...commands.map(({ owner }) => owner),
  ])
  if (wanted !== undefined && status !== 'running' && !steps.values().some(matches))
    throw new UsageError(msg`Run ${run} has no lane "${wanted}". It has: ${[...steps].slice(0, 40).join(', ')}`)
  const streams = ['setup-stdout', 'setup-stderr', 'stdout', 'stderr']
  return [
    ...attempts
      .filter(({ step }) => matches(step))
      .flatMap(({ step, attempt, log }) => {
        // An agent that runs in this process prints nothing, so its answer is all there is to show.
        const names = [...(prompts ? ['prompt'] : []), ...streams, ...(sizeOf(`${log}/stdout`) === 0 ? ['result'] : [])]
        return names.map((name) => ({ path: `${log}/${name}`, title: t(msg`${step}, attempt ${attempt}: ${name}`) }))
      }),
    ...commands
      .filter(({ owner }) => matches(owner))
      .flatMap(({ owner, command, log }) =>
        streams.map((name) => ({ path: `${log}/${name}`, title: `${owner}, ${command}: ${name}` })),
      ),
  ]
}
