// `npm run record-github-api`: saves what GitHub's OpenAPI description says of the requests that Conductor makes.
// The whole description is a package of 400 MB. Run this when the client makes a new kind of request.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const PACKAGE = '@octokit/openapi@24.0.0'
const OPERATIONS = new Set([
  'users/get-authenticated',
  'repos/get-collaborator-permission-level',
  'pulls/get',
  'pulls/list-files',
  'pulls/list-reviews',
  'pulls/list-review-comments',
  'pulls/create-review',
  'pulls/update-review-comment',
  'issues/list-comments',
  'issues/create-comment',
  'issues/update-comment',
])

function downloadDescription() {
  const folder = mkdtempSync(join(tmpdir(), 'conductor-openapi-'))
  try {
    execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', PACKAGE])
    return JSON.parse(readFileSync(join(folder, 'node_modules/@octokit/openapi/generated/api.github.com.json'), 'utf8'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const api = downloadDescription()
const follow = (reference: string) =>
  reference
    .split('/')
    .slice(1)
    .reduce((node, key) => node[key], api)
const isProse = (key: string, value: unknown) =>
  key === 'example' || (key === 'description' && typeof value === 'string')

/** With references resolved, and with no room for a field that the description does not name. */
function close(value) {
  if (Array.isArray(value)) return value.map(close)
  if (typeof value !== 'object' || value === null) return value
  if (value.$ref) return close(follow(value.$ref))
  const kept = Object.entries(value).filter(([key, item]) => !isProse(key, item))
  const copy = Object.fromEntries(kept.map(([key, item]) => [key, close(item)]))
  return copy.type === 'object' && copy.properties ? { additionalProperties: false, ...copy } : copy
}

function describeRequest(path: string, method: string, operation) {
  const parameters = close(operation.parameters ?? [])
  return {
    id: operation.operationId,
    method: method.toUpperCase(),
    path,
    parameters: {
      type: 'object',
      additionalProperties: false,
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.flatMap(({ name, required }) => (required ? name : [])),
    },
    body: close(operation.requestBody?.content['application/json'].schema),
  }
}

const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId }]) => OPERATIONS.has(operationId))
    .map(([method, operation]) => describeRequest(path, method, operation)),
)
const source = `GitHub's OpenAPI description, under the MIT licence, from ${PACKAGE}`
writeFileSync(join(import.meta.dirname, 'pull-request/github-api.json'), `${JSON.stringify({ source, operations })}\n`)
