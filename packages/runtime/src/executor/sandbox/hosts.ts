// The entries of `allowHosts`, and the proxy that the machine itself uses.
import { BlockList, isIP } from 'node:net'

type Environment = Readonly<Record<string, string | undefined>>

const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]'])
const WEB_PORTS = [80, 443]
/** curl's, for a proxy that is given with none. */
const PROXY_PORT = 1080

export interface HostRule {
  /** A name, an address or `*.domain`. */
  readonly name: string
  readonly ports: readonly number[]
}

export const isLoopback = (host: string): boolean => LOOPBACK.has(host)

export function parseHost(entry: string): HostRule {
  const [, name = '', port] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? []
  return { name, ports: port ? [Number(port)] : WEB_PORTS }
}

export function isAllowed(rules: readonly HostRule[], host: string, port: number): boolean {
  const matches = (name: string): boolean =>
    name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name || (isLoopback(host) && isLoopback(name))
  return rules.some(({ name, ports }) => ports.includes(port) && matches(name))
}

/** The URL of the proxy for a request, from the variables that curl reads. `null`: it goes directly. */
export function findUpstream(host: string, port: number, isHttp: boolean, env: Environment): string | null {
  const read = (name: string): string | undefined => env[name]?.trim() || env[name.toUpperCase()]?.trim()
  const proxy = read(isHttp ? 'http_proxy' : 'https_proxy') || read('all_proxy')
  const exceptions =
    read('no_proxy')
      ?.toLowerCase()
      .split(/[\s,]+/) ?? []
  if (!proxy || isLoopback(host) || exceptions.some((entry) => isExcepted(entry, host, port))) return null
  const given = proxy.includes('://') ? proxy : `http://${proxy}`
  const url = new URL(given)
  if (!/:\d+\/?$/.test(given) && !url.port && url.protocol !== 'https:') url.port = String(PROXY_PORT)
  return url.href
}

function isExcepted(entry: string, host: string, port: number): boolean {
  const unbracket = (text: string): string => text.replace(/^\[|\]$/g, '')
  const [, name = '', ownPort] = isIP(entry.split('/')[0] ?? '')
    ? ['', entry]
    : (/^(.*?)(?::(\d+))?$/.exec(entry) ?? [])
  if (!name || (ownPort && Number(ownPort) !== port)) return false
  const [network = '', bits] = name.split('/').map(unbracket)
  const version = isIP(unbracket(host))
  if (name === '*' || !version) return name === '*' || `.${host}`.endsWith(`.${name.replace(/^\*?\.|\.$/g, '')}`)

  const [family, most] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const)
  if (isIP(network) !== version || !/^\d+$/.test(bits ?? '0') || Number(bits) > most) return false
  const range = new BlockList()
  range.addSubnet(network, Number(bits ?? most), family)
  return range.check(unbracket(host), family)
}
