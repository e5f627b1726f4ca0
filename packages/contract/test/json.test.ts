import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { check, contractFromJson, contractJsonSchema, contractToJson, evidence, negativeCase } from '../src/index.ts'
import { complete, json, problemsOf } from './samples.ts'

const withOutput = (output: unknown) => contractFromJson({ ...json, deliver: { output } })

test('a contract survives the trip through JSON', () => {
  const output = z.object({
    count: z.int().min(1),
    kind: z.enum(['a', 'b']).nullable(),
    tags: z.record(z.string(), z.string()).default({}),
    pair: z.tuple([z.string(), z.number()]).optional(),
    at: evidence.anchor().optional(),
  })
  const contract = complete()
    .lanes({ a: 'One', b: { brief: 'Two', agent: 'codex' } })
    .deliver({ findings: true, output, patch: { write: ['src/**'] } })
    .reject(negativeCase.withoutPatch('fails first', ['make', 'test'], { keep: ['test/**'], exitCode: 2 }))
    .accept('Is clear')
    .review({ family: 'different' })
    .decision('next', { question: 'Now?', options: { go: 'Go' } })
    .build()
  const exported = contractToJson(contract)
  const read = contractFromJson(JSON.parse(JSON.stringify(exported)))
  expect(contractToJson(read)).toEqual(exported)
  expect(read.outputSchema).toEqual(contract.outputSchema)
  expect(read.deliver.output!.safeParse({ count: 1, kind: null }).success).toBe(true)
  expect(read.deliver.output!.safeParse({ count: 0, kind: null }).error?.issues).toMatchObject([{ path: ['count'] }])
})

describe('exporting code is an error', () => {
  const adapter = { apiVersion: 1, name: 'mine', run() {} }
  const deliver = (output: z.ZodType) => complete().deliver({ output: z.object({ list: z.array(output) }) })
  test.each([
    ['a function check', complete().accept(check.that('mine', () => true))],
    ["a lane's function check", complete().lanes({ a: { brief: 'A', accept: [check.that('mine', () => true)] } })],
    ['an adapter', complete().review({ agent: adapter })],
    ['a refinement', deliver(z.string().refine(Boolean))],
    ['a refinement behind z.lazy', deliver(z.lazy(() => z.string().refine(Boolean)))],
    ['a transform', deliver(z.string().transform(Number))],
    ['a trim', deliver(z.string().trim())],
    ['a coercion', deliver(z.coerce.number())],
    ['a regex flag', deliver(z.string().regex(/a/i))],
  ])('%s', (_, builder) => {
    const contract = builder.build()
    expect(problemsOf(() => contractToJson(contract))).toHaveLength(1)
  })
})

describe('reading JSON', () => {
  test('lists every problem, with fixes in JSON', () => {
    const { goal: _goal, ...rest } = json
    expect(problemsOf(() => contractFromJson({ ...rest, accept: ['Is clear'], budgt: {} }))).toEqual([
      'goal: A contract needs a goal. Add "goal": "…".',
      'accept: has a criterion in prose, which needs a reviewer. Add "review": {}.',
      ': has the unknown field "budgt". Correct its spelling, or remove it.',
    ])
  })

  test.each([
    [null],
    [[]],
    ['text'],
    [{}],
    [{ ...json, version: 2 }],
    [{ ...json, deliver: null }],
    [{ ...json, lanes: [1] }],
  ])('refuses %j', (value) => expect(problemsOf(() => contractFromJson(value))).not.toEqual([]))

  test('a negative command must say how it fails', () => {
    const reject = [{ kind: 'command', name: 'bad input', command: 'app bad' }]
    expect(problemsOf(() => contractFromJson({ ...json, reject }))).toEqual([expect.stringContaining('must fail')])
  })
})

describe('an output schema is enforced or refused, never skipped', () => {
  const object = (properties: object, rest = {}) => ({ type: 'object', properties, ...rest })

  test.each([
    [{ type: 'array', uniqueItems: true }, [1, 1]],
    [{ type: 'array', contains: { const: 1 } }, [2]],
    [{ type: 'array', items: {}, minItems: 1 }, []],
    [{ type: 'object', minProperties: 1 }, {}],
    [{ type: 'object', propertyNames: { maxLength: 1 } }, { ab: 1 }],
    [{ type: ['string', 'null'], minLength: 3 }, 'a'],
    [{ type: 'integer', exclusiveMinimum: 1 }, 1],
    [{ oneOf: [{ type: 'number' }, { type: 'integer' }] }, 1],
    [{ $ref: '#/definitions/a', definitions: { a: { type: 'string' } } }, 1],
    [object({ a: {} }, { required: ['a'] }), {}],
    [object({ a: { type: 'string' } }, { additionalProperties: false }), { b: 1 }],
  ])('%j rejects %j', (schema, value) => {
    const contract = withOutput(schema)
    expect(contract.deliver.output!.safeParse(value).success).toBe(false)
    expect(contractToJson(contract).deliver.output).toEqual(schema)
  })

  test.each([
    [{ type: 'object', required: ['a'] }, 'Describe "a" under "properties"'],
    [object({ a: { type: 'string', default: 'x' } }, { required: ['a'] }), 'Remove the default of "a"'],
    [object({}, { required: 'a' }), 'Give a list'],
    [{ properties: { a: { type: 'string' } } }, 'Add "type": "object"'],
    [{ allOf: [{ type: 'number' }, { minimum: 3 }] }, 'allOf[1].minimum: would not be enforced'],
    [{ type: 'array', minItems: 1 }, 'Add "items"'],
    [{ type: 'string', enum: ['a', 'bb'], minLength: 2 }, 'the "enum" beside it'],
    [{ type: 'string', minLength: '3' }, 'Give a number'],
    [{ type: 'string', pattern: '^\\p{L}$' }, 'Write it without'],
    [
      object({ a: { type: 'number', minimun: 3 } }),
      'properties.a.minimun: would not be enforced. Correct its spelling',
    ],
    [object({ a: 'string' }), 'properties.a: is not a JSON Schema'],
    [{ type: 'object', dependencies: { a: ['b'] } }, 'dependencies: would not be enforced'],
    [{ not: { type: 'string' } }, 'cannot be enforced'],
    [{ type: 'strnig' }, 'cannot be enforced'],
  ])('%j is refused', (schema, problem) => {
    expect(problemsOf(() => withOutput(schema))).toEqual([expect.stringContaining(problem)])
  })
})

describe('the JSON Schema of contracts', () => {
  test('the shipped file is current (to write it anew, run this test with --update)', async () => {
    await expect(`${JSON.stringify(contractJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../contract.schema.json')
  })

  test('it tells a good contract from a bad one', () => {
    const schema = z.fromJSONSchema(contractJsonSchema())
    const { goal: _goal, ...noGoal } = json
    const unstated = { ...json, reject: [{ kind: 'command', name: 'x', command: 'app', expect: {} }] }
    const contracts = [json, noGoal, { ...json, budget: { timeout: '10' } }, { ...json, extra: 1 }, unstated]
    expect(contracts.map((contract) => schema.safeParse(contract).success)).toEqual([true, false, false, false, false])
  })
})
