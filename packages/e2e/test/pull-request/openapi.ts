// Checks requests against GitHub's own OpenAPI description.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Ajv } from 'ajv'

const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json')
const api = JSON.parse(readFileSync(file, 'utf8'))

/** With references resolved, and with no room for a field that the description does not name. */
function close(value) {
  if (Array.isArray(value)) return value.map(close)
  if (typeof value !== 'object' || value === null) return value
  if (value.$ref)
    return close(
      value.$ref
        .split('/')
        .slice(1)
        .reduce((node, key) => node[key], api),
    )
  const copy = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, close(item)]))
  return copy.type === 'object' && copy.properties ? { additionalProperties: false, ...copy } : copy
}

const forBodies = new Ajv({ strict: false, validateFormats: false })
const forParameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: true })

const routes = Object.keys(api.paths)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{([^}]+)\}/g, '([^/]+)')}$`) }))
  .toSorted((a, b) => a.template.split('{').length - b.template.split('{').length)

/** Gives the operation's id and its parameters. Throws where the description does not allow the request. */
export function checkRequest(method: string, url: URL, body: unknown) {
  const route = routes.find(
    ({ template, pattern }) => pattern.test(url.pathname) && api.paths[template][method.toLowerCase()],
  )
  if (!route) throw new Error(`GitHub has no ${method} ${url.pathname}`)
  const operation = api.paths[route.template][method.toLowerCase()]
  const names = [...route.template.matchAll(/\{([^}]+)\}/g)].map(([, name]) => name)
  const values = route.pattern.exec(url.pathname).slice(1).map(decodeURIComponent)
  const parameters = {
    ...Object.fromEntries(url.searchParams),
    ...Object.fromEntries(names.map((name, at) => [name, values[at]])),
  }

  const declared = close(operation.parameters ?? [])
  const schema = {
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(declared.map(({ name, schema: own }) => [name, own])),
    required: declared.flatMap(({ name, required }) => (required ? name : [])),
  }
  if (!forParameters.validate(schema, parameters))
    throw new Error(`${operation.operationId}: ${forParameters.errorsText()}`)
  const bodySchema = operation.requestBody?.content['application/json'].schema
  if (bodySchema ? !forBodies.validate(close(bodySchema), body) : body !== undefined)
    throw new Error(`${operation.operationId}: the body is not as described. ${forBodies.errorsText()}`)
  return { operation: operation.operationId as string, parameters }
}
