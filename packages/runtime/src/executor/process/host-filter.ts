// A confined agent has no network of its own. Its one way out is a socket, behind which a proxy passes listed hosts.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { findRelay } from '../../core/programs.ts'
import { tempRoot } from '../../core/temp.ts'
import type { Mount } from './sandbox.ts'

/** Nothing else listens in the sandbox's network, so any port would do. */
const PROXY_PORT = 13_128
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]'])
const WEB_PORTS = [80, 443]

export interface HostFilter {
  /** The socket and the relay's program, which the sandbox must show. */
  readonly mounts: readonly Mount[]
  /** Goes before the agent's command. */
  readonly relay: readonly string[]
  readonly env: Readonly<Record<string, string>>
  /** What was asked for and not passed, as `host:port`. */
  readonly refused: ReadonlySet<string>
  close(): Promise<void>
}

/** Each of `hosts` is `host`, `*.domain` or either with `:port`. `env` names the proxy that the machine itself uses. */
export async function openHostFilter(
  hosts: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
): Promise<HostFilter> {
  const { Server, RequestError } = await import('proxy-chain')
  const rules = hosts.map(parseHost)
  const refused = new Set<string>()
  const proxy = new Server({
    prepareRequestFunction({ hostname, port, isHttp }) {
      const wanted = Number(port) || (isHttp ? 80 : 443)
      if (rules.some(({ name, ports }) => ports.includes(wanted) && matchesHost(name, hostname)))
        return { upstreamProxyUrl: findUpstream(hostname, isHttp, env) }
      refused.add(`${hostname}:${wanted}`)
      throw new RequestError(`The sandbox does not allow ${hostname}:${wanted}. See allowHosts.`, 403)
    },
  })
  // The library drops a client that has no address, as none on a Unix socket has.
  proxy.server.prependListener('connection', (client) =>
    Object.defineProperty(client, 'remoteAddress', { value: 'local' }),
  )
  // A socket's path is limited to about 100 bytes.
  const socket = join(tempRoot(), `${randomUUID().slice(0, 13)}.sock`)
  await once(proxy.server.listen(socket), 'listening')

  const tunnels = rules
    .filter(({ name }) => LOOPBACK.has(name))
    .flatMap(({ name, ports }) =>
      ports.map((port) => ({ host: name === '[::1]' ? '::1' : '127.0.0.1', port, target: `${name}:${port}` })),
    )
  const routes = JSON.stringify([{ host: '127.0.0.1', port: PROXY_PORT }, ...tunnels])
  const url = `http://127.0.0.1:${PROXY_PORT}`
  const variables = Object.entries({
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    ALL_PROXY: url,
    NO_PROXY: 'localhost,127.0.0.1,::1',
  })
  return {
    mounts: [
      { kind: 'read', from: socket, to: socket },
      { kind: 'read', from: findRelay(), to: `${socket}.cjs` },
    ],
    relay: [process.execPath, `${socket}.cjs`, socket, routes],
    env: Object.fromEntries(
      variables.flatMap(([name, value]) => [name, name.toLowerCase()].map((one) => [one, value])),
    ),
    refused,
    close: () => proxy.close(true),
  }
}

function parseHost(entry: string): { name: string; ports: readonly number[] } {
  const [, name = '', port] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? []
  return { name, ports: port ? [Number(port)] : WEB_PORTS }
}

const matchesHost = (pattern: string, host: string): boolean =>
  pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern

function findUpstream(host: string, isHttp: boolean, env: Readonly<Record<string, string | undefined>>): string | null {
  const direct = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).map((entry) => entry.replace(/^\*?\./, ''))
  if (LOOPBACK.has(host) || direct.some((entry) => entry === '*' || `.${host}`.endsWith(`.${entry}`))) return null
  const own = isHttp ? (env.http_proxy ?? env.HTTP_PROXY) : (env.https_proxy ?? env.HTTPS_PROXY)
  return (own ?? env.all_proxy ?? env.ALL_PROXY) || null
}
