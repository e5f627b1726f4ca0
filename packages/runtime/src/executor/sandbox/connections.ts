// What the kernel knows of connections: those that failed in a sandbox, and the ports that this machine listens on.
import { readIfPresent } from '../../core/files.ts'

const LISTENING = '0A'
/** The loopback and wildcard addresses, as /proc/net/tcp and tcp6 write them. */
const LOCAL_ADDRESS = /^(?:0+|0100007F|0{24}01000000|0{16}FFFF00000100007F)$/

export interface FailedConnections {
  /** Nothing listened on a loopback port. */
  readonly local: boolean
  /** Another machine, or a name server, was out of reach. */
  readonly outward: boolean
}

/** `counters` is the text of /proc/net/snmp: for each protocol a line of names, and one of values. */
export function readFailedConnections(counters: string): FailedConnections {
  const isCounted = (protocol: string, name: string): boolean => {
    const [names, values] = counters
      .split('\n')
      .flatMap((line) => (line.startsWith(`${protocol}:`) ? [line.split(' ')] : []))
    return Number(values?.[names?.indexOf(name) ?? -1]) > 0
  }
  return {
    local: isCounted('Tcp', 'AttemptFails'),
    outward: isCounted('Ip', 'OutNoRoutes') || isCounted('Udp', 'NoPorts'),
  }
}

export function listListeningPorts(): number[] {
  const rows = ['tcp', 'tcp6'].flatMap((name) => readIfPresent(`/proc/net/${name}`)?.toString().split('\n') ?? [])
  const ports = rows.flatMap((row) => {
    const [, local = '', , state] = row.trim().split(/\s+/)
    const [address = '', port = ''] = local.split(':')
    return state === LISTENING && LOCAL_ADDRESS.test(address) ? Number.parseInt(port, 16) : []
  })
  return [...new Set(ports)]
}
