import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { MARKER } from '../../core/environment.ts'

// It learns of process groups on stdin. If stdin ends without "done", Conductor was killed, and it cleans up.
// A marked process takes its own group along, since Conductor may have died before it could name that group.
const SCRIPT = String.raw`
trap '' HUP INT TERM
groups=' '
while read -r change id; do
  case $change in
    +) groups="$groups$id " ;;
    -) groups="${'${groups%% $id *}'} ${'${groups#* $id }'}" ;;
    done) exit 0 ;;
  esac
done
for id in $groups; do kill -KILL "-$id"; done
for round in 1 2 3 4 5 6 7 8 9 10; do
  strays=$(grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -z "$strays" ] && break
  for id in $strays; do kill -KILL "-$id" "$id"; done
done
`

/** On Linux the marker finds a young job, so the shell need not be woken for one that ends at once. */
const UNWATCHED_MS = process.platform === 'linux' ? 50 : 0

export interface Watchdog {
  /** Returns the function that ends the watch. */
  watch(group: number): () => void
  dismiss(): void
}

/** A small shell that outlives a SIGKILL of this process, and then ends every job whose marker starts with `prefix`. */
export function startWatchdog(prefix: string): Watchdog {
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'conductor-watchdog', `${MARKER}=${prefix}`], {
    detached: true,
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  // Without it, the next resume still sweeps.
  child.on('error', () => {}).unref()
  const pipe = child.stdin as Socket | undefined
  pipe?.on('error', () => {}).unref()
  return {
    watch(group) {
      let told = false
      const timer = setTimeout(() => (told = pipe?.write(`+ ${group}\n`) !== undefined), UNWATCHED_MS)
      return () => (told ? void pipe?.write(`- ${group}\n`) : clearTimeout(timer))
    },
    dismiss: () => void pipe?.end('done\n'),
  }
}
