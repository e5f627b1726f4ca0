import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { readEnvironment, MARKER } from '../../core/environment.ts'

const LINUX = process.platform === 'linux'
const ROUNDS = 200
/** Up to this many new pids, trying each is faster than listing /proc. */
const PROBE_MAX_PIDS = 48

/** Returns whether anything got the signal. A negative id is a process group. */
export function signalProcess(id: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(id, signal)
  } catch {
    return false
  }
}

export interface SweepHint {
  /** The job's first process, when it started so recently that pids cannot have gone all the way round. */
  readonly after?: number
  /** The first processes of other jobs. */
  readonly others?: ReadonlySet<number>
}

/** Kills every process whose marker starts with `prefix`, waits until none is left, and says how many there were. */
export async function sweep(prefix: string, hint: SweepHint = {}): Promise<number> {
  const killed = new Set<number>()
  for (let round = 0; round < ROUNDS; round++) {
    const strays = suspects(hint).filter((pid) => readEnvironment(pid).includes(`\0${MARKER}=${prefix}`))
    if (strays.length === 0) break
    for (const pid of strays) {
      killed.add(pid)
      for (const id of [-pid, pid]) signalProcess(id, 'SIGKILL')
    }
    await sleep(round < 10 ? 2 : 20)
  }
  return killed.size
}

/** The last one that the system has given out. */
const readLatestPid = (): number => Number(readFileSync('/proc/loadavg', 'utf8').split(' ')[4])

function suspects({ after, others }: SweepHint): number[] {
  if (!LINUX) return []
  const latest = after === undefined ? 0 : readLatestPid()
  const floor = after !== undefined && latest >= after ? after : 0
  const isSuspect = (pid: number): boolean => pid > floor && pid !== process.pid && !others?.has(pid)
  if (floor === 0 || latest - floor > PROBE_MAX_PIDS) return readdirSync('/proc').map(Number).filter(isSuspect)
  const since = Array.from({ length: latest - floor }, (_, index) => floor + 1 + index)
  return since.filter((pid) => isSuspect(pid) && existsSync(`/proc/${pid}`))
}
