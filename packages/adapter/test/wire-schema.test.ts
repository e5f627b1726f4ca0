import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { wireSchema } from '../src/index.ts'

type Node = Record<string, unknown> & {
  properties?: Record<string, Node>
  anyOf?: Node[]
  items?: Node
  $defs?: Record<string, Node>
}

const wireOf = (shape: z.ZodType) => wireSchema(z.toJSONSchema(shape, { target: 'draft-7', io: 'input' }))

/** OpenAI's rules for strict mode. A scripted model accepts any schema, so only this notices a breach. */
function expectStrict(node: Node) {
  const allowed = [
    'type',
    'enum',
    'description',
    'properties',
    'required',
    'additionalProperties',
    'items',
    'anyOf',
    '$ref',
    '$defs',
  ]
  expect(allowed).toEqual(expect.arrayContaining(Object.keys(node)))
  if (node.$ref) expect(Object.keys(node)).toEqual(['$ref'])
  else expect(node.type ?? node.anyOf).toBeDefined()
  if (node.type === 'array') expect(node.items).toBeDefined()
  if (node.type === 'object')
    expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties!) })
  for (const child of [node.items ?? [], node.anyOf ?? [], Object.values({ ...node.properties, ...node.$defs })].flat())
    expectStrict(child)
}

/** Any answer that a model held to this wire schema could give. */
function answers(node: Node, root = node, depth = 0): fc.Arbitrary<unknown> {
  const of = (child: Node) => answers(child, root, depth + 1)
  if (typeof node.$ref === 'string') return of(root.$defs![node.$ref.slice('#/$defs/'.length)]!)
  if (node.anyOf) return fc.oneof(...node.anyOf.map(of))
  if (Array.isArray(node.enum)) return fc.constantFrom(...node.enum)
  if (node.items)
    return depth > 8
      ? fc.constant([])
      : fc.uniqueArray(of(node.items), {
          maxLength: 2,
          selector: (item) => (item as { key?: string } | null)?.key ?? {},
        })
  if (node.properties?.json_text) return fc.record({ json_text: fc.constantFrom('1', '"a"', 'null', '{"a":[true]}') })
  if (node.properties)
    return fc.record(Object.fromEntries(Object.entries(node.properties).map(([name, child]) => [name, of(child)])))
  return (
    {
      string: fc.string(),
      number: fc.double({ noNaN: true, min: -9, max: 9 }),
      integer: fc.integer(),
      boolean: fc.boolean(),
    }[String(node.type)] ?? fc.constant(null)
  )
}

const Tree = z.object({
  name: z.string(),
  note: z.string().optional(),
  get children() {
    return z.array(Tree)
  },
})

const { shape: shapes } = fc.letrec<{ shape: z.ZodType }>((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.constantFrom<z.ZodType>(
      z.string(),
      z.number().describe('A size.'),
      z.int(),
      z.boolean(),
      z.null(),
      z.enum(['a', 'b']),
      z.literal([1, 'x', null]),
      z.unknown(),
      Tree.describe('A tree.'),
    ),
    tie('shape').map((item) => z.array(item)),
    tie('shape').map((item) => item.nullable()),
    tie('shape').map((item) => z.record(z.string(), item)),
    tie('shape').map((item) => z.record(z.enum(['p', 'q']), item)),
    tie('shape').map((item) => z.partialRecord(z.enum(['p', 'q']), item)),
    fc
      .tuple(tie('shape'), tie('shape'))
      .chain(([a, b]) =>
        fc.constantFrom<z.ZodType>(
          z.object({ a, b: b.optional() }),
          z.strictObject({ a: a.nullish(), b }),
          z.looseObject({ a, c: z.string().default('c') }),
          z.tuple([a, b]),
          z.union([a, b]),
          z.discriminatedUnion('kind', [
            z.object({ kind: z.literal('a'), value: a }),
            z.object({ kind: z.literal('b'), value: b.optional() }),
          ]),
          z.object({ a }).and(z.object({ b })),
        ),
      ),
  ),
}))

test('any schema becomes a strict one, and every answer to that maps back to a valid value', async () => {
  await fc.assert(
    fc.property(shapes, async (shape) => {
      const wire = wireOf(shape)
      expect(wire.schema).toMatchObject({ type: 'object' })
      expectStrict(wire.schema!)
      for (const answer of await fc.sample(answers(wire.schema!), { seed: 1, numRuns: 10 }))
        expect(shape.safeParse(wire.decode(answer)).error, JSON.stringify(answer)).toBeUndefined()
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('each wire form maps back to exactly the value that it stands for', () => {
  const wire = wireOf(
    z.object({
      gone: z.string().optional(),
      kept: z.string().nullish(),
      map: z.record(z.string(), z.unknown()),
      pair: z.tuple([z.string(), z.number()]),
    }),
  )
  const map = { map_entries: [{ key: '__proto__', value: { json_text: '{"a":null}' } }] }
  expect(JSON.stringify(wire.decode({ gone: null, kept: null, map, pair: { item_2: 2, item_1: 'a' } }))).toBe(
    '{"kept":null,"map":{"__proto__":{"a":null}},"pair":["a",2]}',
  )
})

test('an answer in the original form is left alone, for providers that ignore the schema', () => {
  const wire = wireOf(
    z.object({
      a: z.string().optional(),
      map: z.record(z.string(), z.number()),
      any: z.unknown(),
      pair: z.tuple([z.string()]),
    }),
  )
  const answer = { map: { x: 1 }, any: '123', pair: ['a'], extra: null }
  expect(wire.decode(answer)).toEqual(answer)
})

test.each([
  ['a null in a required field', { must: null, map: { map_entries: [] } }],
  [
    'a key given twice',
    {
      must: 'a',
      map: {
        map_entries: [
          { key: 'k', value: 1 },
          { key: 'k', value: 2 },
        ],
      },
    },
  ],
  ['an entry with no value', { must: 'a', map: { map_entries: [{ key: 'k' }] } }],
])('%s stays invalid', (_, answer) => {
  const shape = z.object({ must: z.string(), map: z.record(z.string(), z.number()) })
  expect(shape.safeParse(wireOf(shape).decode(answer)).success).toBe(false)
})

test("a schema past the providers' limits has no wire form", () => {
  const deep = Array.from({ length: 11 }).reduce<z.ZodType>((inner) => z.object({ inner }), z.string())
  expect(wireOf(deep).schema).toBeNull()
  expect(wireOf(z.object({ one: z.enum(Array.from({ length: 1001 }, (_, index) => `v${index}`)) })).schema).toBeNull()
})
