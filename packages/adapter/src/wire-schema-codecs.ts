import type { JsonSchema } from '@conductor/contract'

/** One node of a wire schema, with the way back from it. */
export interface Codec {
  readonly schema: JsonSchema
  /** The value has this node's wire form. It picks a union's branch; it is no validation. */
  fits(value: unknown): boolean
  /** Never invents or drops a value: what it cannot map is returned as it is, for validation to refuse. */
  decode(value: unknown): unknown
}

interface Field {
  readonly name: string
  readonly codec: Codec
  readonly optional: boolean
}

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const typeOf = (value: unknown): string => (value === null ? 'null' : typeof value)

export function scalar(type: string): Codec {
  const fits = (value: unknown): boolean => (type === 'integer' ? Number.isInteger(value) : typeOf(value) === type)
  return { schema: { type }, fits, decode: (value) => value }
}

/** Anything that strict mode has no words for. */
export const jsonText: Codec = boxed(
  'json_text',
  { ...scalar('string'), schema: { type: 'string', description: 'The value, written as JSON.' } },
  (text) => {
    try {
      return typeof text === 'string' ? (JSON.parse(text) as unknown) : undefined
    } catch {
      return undefined
    }
  },
)

export function literals(values: readonly unknown[]): Codec {
  const byType = Map.groupBy(values, typeOf)
  if (byType.has('object')) return jsonText
  return union(
    [...byType].map(([type, group]) => ({
      schema: type === 'null' ? { type } : { type, enum: group },
      fits: (value) => group.includes(value),
      decode: (value) => value,
    })),
  )
}

export function union(branches: readonly Codec[]): Codec {
  const [first = jsonText] = branches
  if (branches.length < 2) return first
  const anyOf = branches.flatMap(({ schema }): unknown[] =>
    Array.isArray(schema.anyOf) && !schema.description ? schema.anyOf : [schema],
  )
  // A nullable value has only one branch that it can mean, even when a part of it does not fit.
  const [only, ...others] = branches.filter(({ schema }) => schema.type !== 'null')
  return {
    schema: { anyOf },
    fits: (value) => branches.some((branch) => branch.fits(value)),
    decode(value) {
      const branch = others.length === 0 ? only : branches.find((each) => each.fits(value))
      return branch ? branch.decode(value) : value
    },
  }
}

export function list(item: Codec): Codec {
  return {
    schema: { type: 'array', items: item.schema },
    fits: (value) => Array.isArray(value) && value.every((each) => item.fits(each)),
    decode: (value) => (Array.isArray(value) ? value.map((each) => item.decode(each)) : value),
  }
}

/** An optional property is sent as required and nullable. A `null` that the original does not allow means "absent". */
export function object(fields: readonly Field[]): Codec {
  const byName = new Map(fields.map((field) => [field.name, field]))
  const absent = (field: Field | undefined, value: unknown): boolean =>
    value === null && field !== undefined && field.optional && !field.codec.fits(null)
  const wire = (field: Field): Codec => (absent(field, null) ? union([field.codec, scalar('null')]) : field.codec)
  // Without this, nested unions would look at one value again for each branch at each level.
  const judged = new WeakMap<object, boolean>()
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.name, wire(field).schema])),
      required: [...byName.keys()],
      additionalProperties: false,
    },
    fits(value) {
      if (!isObject(value)) return false
      const fits =
        judged.get(value) ??
        (fields.every(({ name, optional }) => optional || Object.hasOwn(value, name)) &&
          Object.entries(value).every(
            ([name, each]) => absent(byName.get(name), each) || byName.get(name)?.codec.fits(each),
          ))
      judged.set(value, fits)
      return fits
    },
    decode(value) {
      if (!isObject(value)) return value
      const present = Object.entries(value).filter(([name, each]) => !absent(byName.get(name), each))
      return Object.fromEntries(
        present.map(([name, each]) => [name, byName.has(name) ? byName.get(name)?.codec.decode(each) : each]),
      )
    },
  }
}

export function tuple(items: readonly Codec[]): Codec {
  const fields = items.map((codec, index) => ({ name: `item_${index + 1}`, codec, optional: false }))
  const wire = object(fields)
  return {
    ...wire,
    decode: (value) =>
      isObject(value) && wire.fits(value) ? fields.map(({ name, codec }) => codec.decode(value[name])) : value,
  }
}

export function record(item: Codec): Codec {
  const entries = list(
    object([
      { name: 'key', codec: scalar('string'), optional: false },
      { name: 'value', codec: item, optional: false },
    ]),
  )
  return boxed('map_entries', entries, (given) => {
    if (!entries.fits(given)) return undefined
    const pairs = (entries.decode(given) as { key: string; value: unknown }[]).map(
      ({ key, value }) => [key, value] as const,
    )
    // A key given twice has no one meaning. The list is returned, which no record accepts.
    return new Map(pairs).size === pairs.length ? Object.fromEntries(pairs) : given
  })
}

/** A value inside an object with one property, whose name tells the wire form from the original. */
export function boxed(name: string, codec: Codec, open: (inner: unknown) => unknown): Codec {
  return {
    ...object([{ name, codec, optional: false }]),
    decode(value) {
      const opened = isObject(value) && Object.keys(value).join() === name ? open(value[name]) : undefined
      return opened === undefined ? value : opened
    },
  }
}
