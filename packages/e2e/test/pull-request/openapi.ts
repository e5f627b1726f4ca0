// Checks requests against GitHub's own OpenAPI description. `npm run record-github-api` renews our part of it.
import { Ajv } from 'ajv'
import api from './github-api.json' with { type: 'json' }

const forBodies = new Ajv({ strict: false, validateFormats: false })
const forParameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: true })

const routes = api.operations.map((operation) => ({
  ...operation,
  pattern: new RegExp(`^${operation.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}))

/** Gives the operation's id and its parameters. Throws where the description does not allow the request. */
export function checkRequest(method: string, url: URL, body: unknown) {
  const route = routes.find((each) => each.method === method && each.pattern.test(url.pathname))
  if (!route) throw new Error(`${method} ${url.pathname} is not among the recorded operations`)
  const inPath = Object.entries(route.pattern.exec(url.pathname).groups ?? {})
  const parameters = {
    ...Object.fromEntries(url.searchParams),
    ...Object.fromEntries(inPath.map(([name, value]) => [name, decodeURIComponent(value)])),
  }
  if (!forParameters.validate(route.parameters, parameters))
    throw new Error(`${route.id}: ${forParameters.errorsText()}`)
  if (route.body ? !forBodies.validate(route.body, body) : body !== undefined)
    throw new Error(`${route.id}: the body is not as described. ${forBodies.errorsText()}`)
  return { operation: route.id, parameters }
}
