// A confined process has no network but its own loopback. Its one way out is a socket, behind which a proxy passes listed hosts.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { verbatim } from '@conductor/contract/internal/text'
import { readIfPresent, remove } from '../../core/files.ts'
import { findRelay } from '../../core/programs.ts'
import { tempRoot } from '../../core/temp.ts'
import type { Mount } from '../process/sandbox.ts'
import { findUpstream, type HostRule, isAllowed, isLoopback, parseHost } from './hosts.ts'

/** Nothing else listens in the sandbox's network, so any port would do. */
const PROXY_PORT = 13_128
/** No process of the sandbox may listen below it. */
const FIRST_FREE_PORT = 1024

export interface HostFilter {
  /** The socket and the relay's program, which the sandbox must show. */
  readonly mounts: readonly Mount[]
  /** Goes before the command. */
  readonly relay: readonly string[]
  readonly env: Readonly<Record<string, string>>
  /** What was asked for and not passed, as `allowHosts` would list it. */
  readonly refused: ReadonlySet<string>
  close(): Promise<void>
}

export interface FilterOptions {
  /** Each is `host`, `*.domain` or either with `:port`. */
  readonly hosts: readonly string[]
  /** Names the proxy that the machine itself uses. */
  readonly env: Readonly<Record<string, string | undefined>>
  /** An agent is always told of the proxy. A test's requests change their form with one, so it is told only where needed. */
  readonly isAgent: boolean
  /** Loopback ports that take a connection only to report it as refused. */
  readonly decoys?: readonly number[] | undefined
}

/** A listener in the sandbox. With no target, it leads to the proxy itself. */
interface Route {
  readonly host: string
  readonly port: number
  readonly target?: string
}

export async function openHostFilter({ hosts, env, isAgent, decoys }: FilterOptions): Promise<HostFilter> {
  const { Server, RequestError } = await import('proxy-chain')
  const rules = hosts.map(parseHost)
  // A database's client knows no proxy, so its host's name leads to a listener.
  const services = isAgent ? [] : rules.filter(isService)
  const refused = new Set<string>()
  const proxy = new Server({
    prepareRequestFunction({ hostname, port, isHttp }) {
      const wanted = Number(port) || (isHttp ? 80 : 443)
      if (isAllowed(services, hostname, wanted)) return {}
      if (isAllowed(rules, hostname, wanted)) return { upstreamProxyUrl: findUpstream(hostname, wanted, isHttp, env) }
      refused.add(`${hostname}:${wanted}`)
      throw new RequestError(verbatim`The sandbox does not allow ${hostname}:${wanted}. See allowHosts.`, 403)
    },
  })
  // The library drops a client that has no address, as none on a Unix socket has.
  proxy.server.prependListener('connection', (client) =>
    Object.defineProperty(client, 'remoteAddress', { value: 'local' }),
  )
  // A socket's path is limited to about 100 bytes.
  const socket = join(tempRoot(), `${randomUUID().slice(0, 13)}.sock`)
  await once(proxy.server.listen(socket), 'listening')

  const names = [...new Set(services.map(({ name }) => name))]
  const findAddress = (name: string): string => `127.0.9.${names.indexOf(name) + 1}`
  const hostsFile = `${socket}.hosts`
  if (names.length > 0) {
    const lines = names.map((name) => `${findAddress(name)} ${name}\n`)
    const others = readIfPresent('/etc/hosts')?.toString() ?? ''
    writeFileSync(hostsFile, lines.join('') + others)
  }
  const usesProxy = isAgent || decoys !== undefined || rules.some((rule) => !isLoopback(rule.name) && !isService(rule))
  const local = [...rules.filter(({ name }) => isLoopback(name)), { name: 'localhost', ports: decoys ?? [] }]
  const routes = [
    ...(usesProxy ? [{ host: '127.0.0.1', port: PROXY_PORT }] : []),
    ...local.flatMap((rule) => [...listRoutes(rule, '127.0.0.1'), ...listRoutes(rule, '::1')]),
    ...services.flatMap((rule) => listRoutes(rule, findAddress(rule.name))),
  ]
  return {
    mounts: [
      { kind: 'read', from: socket, to: socket },
      { kind: 'read', from: findRelay(), to: `${socket}.cjs` },
      ...(names.length > 0 ? [{ kind: 'read', from: hostsFile, to: '/etc/hosts' } as const] : []),
    ],
    relay: [process.execPath, `${socket}.cjs`, socket, JSON.stringify(routes)],
    env: usesProxy ? describeProxy(names) : {},
    refused,
    close: () => (remove(hostsFile), proxy.close(true)),
  }
}

const isService = ({ name, ports }: HostRule): boolean =>
  /^[\w.-]+$/.test(name) && !isIP(name) && !isLoopback(name) && ports.every((port) => port >= FIRST_FREE_PORT)

const listRoutes = ({ name, ports }: HostRule, host: string): Route[] =>
  ports.map((port) => ({ host, port, target: `${name}:${port}` }))

function describeProxy(direct: readonly string[]): Record<string, string> {
  const url = `http://127.0.0.1:${PROXY_PORT}`
  const NO_PROXY = ['localhost', '127.0.0.1', '::1', '0.0.0.0', ...direct].join()
  const variables = Object.entries({ HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY })
  return Object.fromEntries(variables.flatMap(([name, value]) => [name, name.toLowerCase()].map((one) => [one, value])))
}
