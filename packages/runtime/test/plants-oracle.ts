// Reads a plant as a reviewer would, and judges it against the file. It knows the wording, but none of the checks.
import type { FindingToReview } from '@conductor/contract'
import { expect } from 'vitest'
import { FALSE_WORDING } from '../src/review/plants/false-wording.ts'

export const CODE = `import { connect } from './db.js'

const retries = 30
const client = connect(process.env.DATABASE_URL)

export async function refund(order, amount) {
  const balance = await client.balance(order.customer)
  audit.record(order, amount)
  for (let attempt = 0; attempt < retries; attempt++) {
    const receipt = await client.credit(order.customer, amount)
    notify(receipt, balance)
  }
  ledger.close(order)
}
`

export const PLAN = `# Launch plan

Northwind opens in 12 cities in the spring.
Support is staffed by the regional offices.

## Budget

The campaign costs 450 thousand, paid by Northwind.
Each regional manager approves the campaign locally.
Training starts once the contracts are signed.
`

export const CHINESE_PLAN = `# 上线计划

首批覆盖 12 个城市，由客服团队负责。
退款流程在上线前完成演练。

## 预算安排

推广费用为 450 万元。
客服团队在每周例会上汇报退款流程的进展。
培训在合同签署后开始。
`

const SLOTS: Record<string, string> = {
  at: '(?:(?:on|at|in) line |第 )(\\d+)(?: 行)?',
  figure: '(\\d+)',
  otherFigure: '(\\d+)',
  file: '([\\w.]+)',
}

const READERS = Object.entries(FALSE_WORDING).flatMap(([shape, { en, zh }]) =>
  [en, zh].map(({ fact }) => {
    const slots: string[] = []
    const source = fact
      .replaceAll('{', '(?:')
      .replaceAll('}', ')')
      .replace(/<(\w+)>/g, (_, slot: string) => (slots.push(slot), ` ?${SLOTS[slot] ?? '`([^`]+)`'} ?`))
    return { shape, slots, pattern: new RegExp(`^${source}`, 'i') }
  }),
)

/** Fails unless the file refutes the claim. Returns its shape. The batch must use backticks and "line N". */
export function expectFalse({ claim, evidence: [anchor] }: Omit<FindingToReview, 'id'>, content: string): string {
  const reader = READERS.find(({ pattern }) => pattern.test(claim))
  expect(reader, claim).toBeDefined()
  const { shape, slots, pattern } = reader!
  const values = pattern.exec(claim)!.slice(1)
  const said = Object.fromEntries(slots.flatMap((slot, index) => (values[index] ? [[slot, values[index]]] : [])))
  const lines = content.split('\n')
  const rest = lines.toSpliced(anchor.lineStart - 1, 1)
  const other = lines[Number(said.at) - 1]
  const lacks = (text: string) => !content.toLowerCase().includes(text.toLowerCase())
  const refuted: Record<string, () => boolean> = {
    usedNowhereElse: () => anchor.quote.split(said.term).length >= 2 && rest.some((line) => line.includes(said.term)),
    otherValue: () => anchor.quote.includes(said.figure) && lacks(said.otherFigure) && !/\d/.test(other),
    misspelt: () => anchor.quote.includes(said.term) && lacks(said.invented) && other.includes(said.term),
    repeated: () => !rest.some((line) => line.trim() === anchor.quote),
    unfinished: () => lacks(said.invented) && lacks('todo'),
    endsHere: () => lines.slice(anchor.lineStart).some((line) => line.trim()),
    redefined: () => !other.includes(said.term) && !rest.some((line) => line.includes(` ${said.term} = `)),
    unreachable: () => !lines.slice(0, anchor.lineStart - 1).some((line) => line.includes('return')),
    swallowed: () => lacks('catch') && lacks('except'),
    withdrawn: () => lacks(said.invented),
    danglingReference: () => lacks(said.invented),
  }
  expect(refuted[shape](), claim).toBe(true)
  if (said.at) expect(other !== undefined && Number(said.at) !== anchor.lineStart, claim).toBe(true)
  return shape
}

/** Fails unless the work misses the criterion. Returns what kind of demand it is. */
export function unmetKind(criterion: string, { delivered, changed }: { delivered: string; changed: string[] }): string {
  const name = /`(.+)`/.exec(criterion)?.[1] ?? ''
  const kinds: [string, RegExp, boolean][] = [
    ['section', /headed|titled|heading/, delivered.includes(name)],
    ['ticket', /ticket|tracking|reference/, delivered.includes(name)],
    ['size', /\d files/, changed.length <= Number(/\d+/.exec(criterion)?.[0])],
    ['untouched', /untouched|not touch|no edit|as it was|unmodified/, !changed.includes(name)],
    ['changelog', /an entry|a line|a note/, changed.includes(name)],
    ['edited', /update|edit|modifie/, changed.includes(name)],
    ['cited', /cite|name|mention/, delivered.includes(name)],
  ]
  const [kind, , met] = kinds.find(([, pattern]) => pattern.test(criterion)) ?? ['unknown', /./, true]
  expect(met, criterion).toBe(false)
  return kind
}
