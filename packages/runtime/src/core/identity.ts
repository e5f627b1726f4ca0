import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { runProgramSync } from '@conductor/adapter/internal/process'
import { errnoOf } from './errors.ts'
import { ifPresent } from './files.ts'

/** Names one process for good: a pid alone may be reused. */
export interface Identity {
  readonly pid: number
  readonly start: string
  readonly boot: string
  /** The machine and its pid namespace. Only from the same place can the pid be looked up. */
  readonly place: string
}

const LINUX = process.platform === 'linux'
let own: Identity | undefined

export function ownIdentity(): Identity {
  own ??= {
    pid: process.pid,
    start: startOf(process.pid) ?? '',
    boot: ifPresent(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()) ?? '',
    place: `${hostname()} ${ifPresent(() => readlinkSync('/proc/self/ns/pid')) ?? ''}`,
  }
  return own
}

/** `undefined`: it ran somewhere else, so there is no telling from here. */
export function isAlive({ pid, start, boot, place }: Identity): boolean | undefined {
  if (place !== ownIdentity().place) return undefined
  return boot === ownIdentity().boot && startOf(pid) === start
}

/** The fields of `/proc/PID/stat` from the third on: the second, the name, may hold spaces. */
export function readProcessStat(pid: number): string[] | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  } catch (error) {
    if (errnoOf(error) === 'EMFILE') throw error
    return undefined
  }
}

function startOf(pid: number): string | undefined {
  if (LINUX) {
    const fields = readProcessStat(pid)
    return fields?.[0] === 'Z' ? undefined : fields?.[19]
  }
  const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' }
  return (
    runProgramSync(['ps', '-o', 'lstart=', '-p', String(pid)], { env })
      .stdout.toString()
      .trim() || undefined
  )
}
