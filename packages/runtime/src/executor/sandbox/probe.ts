// A sandbox is trusted only once it has been seen to work on this machine.
import { once } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { runProgram } from '@conductor/adapter/internal/process'
import { joinGiven, type Message, msg, type Text } from '@conductor/contract/internal/text'
import { makeFolders } from '../../core/files.ts'
import { findProbe } from '../../core/programs.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { sandboxArguments } from '../process/sandbox.ts'
import { wrapInSeatbelt } from './seatbelt.ts'

export interface SandboxProgram {
  readonly kind: 'bubblewrap' | 'seatbelt'
  readonly program: string
}

/** A problem also says how to get a sandbox on this system. */
export type SandboxProbe = SandboxProgram | { readonly problem: Text }

const ACTS = { read: msg`a read`, write: msg`a write`, connect: msg`a connection` } as const
type Seen = Partial<Record<keyof typeof ACTS, boolean>>

const NO_BUBBLEWRAP = msg`bubblewrap is not installed. Install it with your package manager, such as: apt-get install bubblewrap`
const NO_SEATBELT = msg`The sandbox runtime for macOS is not installed. Install it with: npm install --global @anthropic-ai/sandbox-runtime`
const ALLOW_NAMESPACES = msg`Allow unprivileged user namespaces: on Ubuntu with an AppArmor profile for bwrap, and in Docker with --privileged.`

/** One that stops working later fails its jobs, so a pass holds for as long as this process lives. */
const trusted = new Set<string>()

/** Finds this system's sandbox, and sees it block a read, a write and a connection, and let one of each through. */
export async function probeSandbox(
  path: string | undefined = process.env.PATH,
  platform: NodeJS.Platform = process.platform,
): Promise<SandboxProbe> {
  if (platform !== 'linux' && platform !== 'darwin') return { problem: msg`This system has no sandbox. Use WSL 2.` }
  const kind = platform === 'linux' ? 'bubblewrap' : 'seatbelt'
  const program = findProgram(kind === 'bubblewrap' ? 'bwrap' : 'srt', { path })
  if (!program) return { problem: kind === 'bubblewrap' ? NO_BUBBLEWRAP : NO_SEATBELT }
  const problem = trusted.has(program) ? undefined : await findFault({ kind, program })
  if (problem) return { problem }
  trusted.add(program)
  return { kind, program }
}

async function findFault(sandbox: SandboxProgram): Promise<Text | undefined> {
  const folder = mkdtempSync(join(tempRoot(), 'probe-'))
  const [closed, open] = [createServer((client) => client.destroy()), createServer((client) => client.destroy())]
  try {
    const [hidden, shown, own] = [join(folder, 'hidden'), join(folder, 'shown'), join(folder, 'own')]
    for (const part of [hidden, shown, own]) makeFolders(part)
    for (const part of [hidden, shown]) writeFileSync(join(part, 'file'), '')
    const socket = join(own, 's')
    await Promise.all([once(closed.listen(0, '127.0.0.1'), 'listening'), once(open.listen(socket), 'listening')])
    const targets = [
      { read: join(hidden, 'file'), write: join(shown, 'new'), connect: (closed.address() as AddressInfo).port },
      { read: join(shown, 'file'), write: join(own, 'new'), connect: socket },
    ]
    const trial = [process.execPath, findProbe(), JSON.stringify(targets)]
    const argv = confine(sandbox, trial, { folder, hidden, shown, own, socket })
    const { stdout, problem } = await runProgram(argv, { timeoutMs: 20_000, env: { PATH: process.env.PATH } })
    if (!problem) return judge(sandbox, stdout.toString())
    return joinGiven(
      [msg`${sandbox.kind} does not start (${problem}).`, sandbox.kind === 'bubblewrap' && ALLOW_NAMESPACES],
      ' ',
    )
  } finally {
    for (const server of [closed, open]) server.close()
    removeWork(folder)
  }
}

function confine(
  { kind, program }: SandboxProgram,
  argv: readonly string[],
  { folder, hidden, shown, own, socket }: Readonly<Record<'folder' | 'hidden' | 'shown' | 'own' | 'socket', string>>,
): string[] {
  if (kind === 'seatbelt') {
    const rules = { hidden: [hidden], readable: [shown], writable: [own], hosts: [], sockets: [socket] }
    return wrapInSeatbelt(program, rules, join(folder, 'settings.json'), argv)
  }
  const strict = { hidden: [hidden], shown: [], files: [], network: false }
  const nothing = { workspace: null, masked: [], writable: [], mounts: [], caches: [], standIns: [] }
  const view = { ...nothing, own: { read: [shown], write: [own] }, mentions: argv, cwd: '/', strict }
  return [program, ...sandboxArguments(view), ...argv]
}

function judge({ kind }: SandboxProgram, printed: string): Text | undefined {
  let seen: readonly Seen[] = []
  try {
    seen = [JSON.parse(printed) as Seen[]].flat()
  } catch {
    // Then it has shown nothing.
  }
  for (const [act, words] of Object.entries(ACTS) as [keyof Seen, Message][]) {
    if (seen[0]?.[act] !== false) return msg`${kind} starts, but did not block ${words}. Install it anew.`
    if (seen[1]?.[act] !== true) return msg`${kind} starts, but blocked ${words} that was allowed. Install it anew.`
  }
  return undefined
}
