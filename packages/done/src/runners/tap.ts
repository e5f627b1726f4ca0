// TAP on stdout, for a runner that has no hook.
import { inspect } from 'node:util'
import { type FinalResults, Parser, type Result } from 'tap-parser'
import { describeMismatch, type RawResult, type Report, unfinished } from './types.ts'

type TapEvent = ['assert', Result] | ['child', TapEvent[]] | ['complete', FinalResults] | ['plan' | 'bailout', unknown]

/** One report for each document. A document that does not keep to its plan is unfinished. */
export function readTap(stdout: string): Report[] {
  return stdout
    .split(/^(?=TAP version \d+$)/m)
    .filter((text) => /^(TAP version \d+$|1\.\.\d+|(not )?ok \d)/m.test(text))
    .map((text) => {
      const events = Parser.parse(text) as TapEvent[]
      const plans = [...text.matchAll(/^1\.\.(\d+)/gm)]
      const points = text.match(/^(not )?ok\b/gm)?.length ?? 0
      const isWhole = plans.length === 1 && Number(plans[0]?.[1]) === points && !/^\s*Bail out!/m.test(text)
      const tests = readEvents(events, [])
      const isDenied = events.some(([type, final]) => type === 'complete' && !final.ok)
      const addsUp = !isDenied || tests.some(({ status }) => status === 'failed')
      return isWhole && addsUp ? { runner: 'tap', tests } : unfinished('tap')
    })
}

function readEvents(events: readonly TapEvent[], parents: readonly string[]): RawResult[] {
  let children: readonly TapEvent[] = []
  return events.flatMap(([type, value]) => {
    if (type === 'child') children = value
    if (type !== 'assert') return []
    const names = [...parents, value.name || String(value.id)]
    const inner = readEvents(children, names)
    children = []
    const own = readPoint(value, names.join(' > '))
    if (inner.length === 0) return [own]
    return own.status === 'failed' && !inner.some(({ status }) => status === 'failed') ? [...inner, own] : inner
  })
}

function readPoint({ ok, skip, todo, diag }: Result, name: string): RawResult {
  const excuse = todo || (ok && skip)
  if (excuse) return { name, status: 'skipped', message: excuse === true ? undefined : excuse }
  if (ok) return { name, status: 'passed' }
  const { expected, actual, message } = (diag ?? {}) as Record<string, unknown>
  const said = typeof message === 'string' ? message : undefined
  const compared = expected === undefined ? said : describeMismatch(inspect(expected), inspect(actual))
  return { name, status: 'failed', message: compared }
}
