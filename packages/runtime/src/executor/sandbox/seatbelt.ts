// On macOS, `srt` of @anthropic-ai/sandbox-runtime writes the Seatbelt profile and runs the proxy. Seatbelt filters
// paths and mounts nothing, so a copy stays at its own path, as it does where there is no sandbox.
import { writeFileSync } from 'node:fs'
import { shellLine } from '@conductor/contract/internal'
import { isLoopback, parseHost } from './hosts.ts'

export interface SeatbeltRules {
  readonly hidden: readonly string[]
  /** These two outrank `hidden`. */
  readonly readable: readonly string[]
  readonly writable: readonly string[]
  /** As in `allowHosts`. */
  readonly hosts: readonly string[]
  readonly sockets: readonly string[]
}

/** Writes the rules to `settingsFile`, and gives the command line that runs `argv` under them. */
export function wrapInSeatbelt(
  program: string,
  { hidden, readable, writable, hosts, sockets }: SeatbeltRules,
  settingsFile: string,
  argv: readonly string[],
): string[] {
  const names = hosts.map((host) => parseHost(host).name)
  const settings = {
    filesystem: { denyRead: hidden, allowRead: [...readable, ...writable], allowWrite: writable, denyWrite: [] },
    network: {
      // The library takes neither '*' nor a name with no dot.
      allowedDomains: hosts.filter((host) => host.includes('.') && !isLoopback(parseHost(host).name)),
      deniedDomains: [],
      allowUnixSockets: sockets,
      // Seatbelt cannot tell a job's own loopback ports from the machine's, so it opens all or none.
      allowLocalBinding: names.some((name) => name === '*' || isLoopback(name)),
    },
  }
  writeFileSync(settingsFile, JSON.stringify(settings), { mode: 0o600 })
  return [program, '--settings', settingsFile, '-c', shellLine(argv)]
}
