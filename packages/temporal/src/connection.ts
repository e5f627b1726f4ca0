import { english, messageOf, msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '@conductor/runtime/internal/executor'
import { Connection } from '@temporalio/client'
import { type ClientConnectConfig, loadClientConnectConfig } from '@temporalio/envconfig'
import type { Env } from './options.ts'

const CONNECT_MS = 5000

export interface Target {
  readonly namespace: string
  readonly options: ClientConnectConfig['connectionOptions'] & { readonly address: string }
}

/** The address, with the namespace and credentials that Temporal's own variables and profiles give. */
export function targetOf(address: string, env: Env): Target {
  const port = /^(?:\[[\da-f:.]+\]|[\w.-]+):(\d{1,5})$/i.exec(address)?.[1]
  if (!port || Number(port) < 1 || Number(port) > 65_535)
    throw new ConductorError('usage', msg`"${address}" is not a Temporal server's address. Give HOST:PORT.`)
  try {
    const overrideEnvVars = Object.fromEntries(Object.entries(env).filter((one): one is [string, string] => !!one[1]))
    const { namespace = 'default', connectionOptions } = loadClientConnectConfig({ overrideEnvVars })
    return { namespace, options: { ...connectionOptions, address } }
  } catch (error) {
    throw new ConductorError(
      'usage',
      msg`Temporal's settings cannot be read: ${messageOf(error)}. Check the TEMPORAL_* variables and temporal.toml.`,
    )
  }
}

/** Says within seconds if the server, or the namespace, cannot be used. */
export async function connect({ namespace, options }: Target): Promise<Connection> {
  // Callers do the retrying. The SDK's own retries throw from a timer, uncaught, if the connection closes meanwhile.
  const channelArgs = { 'grpc.max_reconnect_backoff_ms': CONNECT_MS }
  const connection = Connection.lazy({ ...options, interceptors: [], channelArgs })
  try {
    await connection.withDeadline(Date.now() + CONNECT_MS, () =>
      connection.workflowService.describeNamespace({ namespace }),
    )
    return connection
  } catch (error) {
    await connection.close()
    throw refusalOf(error, { namespace, options })
  }
}

/** gRPC's status codes. */
const STATUS = { deadline: 4, notFound: 5, denied: 7, exhausted: 8, unimplemented: 12, unauthenticated: 16 }
const PASSING = new Set([1, 2, STATUS.deadline, STATUS.exhausted, 10, 13, 14])

function statusOf(error: unknown): { code: number; details: string } | undefined {
  if (!(error instanceof Error)) return undefined
  const { code, details } = error as Error & { code?: unknown; details?: unknown }
  return typeof code === 'number' ? { code, details: String(details) } : statusOf(error.cause)
}

/** The server is away or overloaded, so the same request may work later. */
export const isPassing = (error: unknown): boolean => PASSING.has(statusOf(error)?.code ?? 0)

export function refusalOf(error: unknown, { namespace, options: { address } }: Target): ConductorError {
  const { code, details = messageOf(error) } = statusOf(error) ?? {}
  const why = english(details)
    .replace(/\.? Resolution note:.*/s, '')
    .trim()
  const say = (what: Text): ConductorError =>
    new ConductorError('unavailable', msg`The Temporal server at ${address} ${what}`, { cause: error })
  if (code === STATUS.notFound || (error as Error | undefined)?.name === 'NamespaceNotFoundError')
    return say(msg`has no namespace "${namespace}". Create it, or set TEMPORAL_NAMESPACE.`)
  if (code === STATUS.denied || code === STATUS.unauthenticated)
    return say(msg`refused the credentials (${why}). Check TEMPORAL_API_KEY and the TEMPORAL_TLS_* variables.`)
  if (code === STATUS.unimplemented)
    return say(msg`lacks standalone activities (${why}). Use a server of version 1.31 or later that has them on.`)
  if (isPassing(error))
    return say(
      msg`cannot be reached (${why}). Check that it runs, the address, and whether it needs TEMPORAL_TLS=true.`,
    )
  return say(msg`refused a request: ${why}`)
}
