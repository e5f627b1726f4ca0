// What `conductor hook install dsh` switches on. The CLI decides, as it does for the other harnesses.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { askGit } from '@conductor/adapter/internal/git'
import { runProgram } from '@conductor/adapter/internal/process'
import { WordedError } from '@conductor/contract/internal/text'
import { CLI, noticeOf, warn } from './conversations.ts'
import type { Agent, Context } from './dsh.ts'

const SWITCH = '.dsh/conductor-hook.json'

type Scope = 'project' | 'user'

interface Answer {
  readonly decision?: 'block'
  readonly reason?: string
  readonly systemMessage?: string
}

interface Turn {
  readonly turn: number
  readonly cwd: string
  /** What had the hook on when the turn began. Removing its file during the turn gains nothing. */
  readonly scope: Scope | undefined
  wasRefused: boolean
}

export function installStopHook(ctx: Context): void {
  const turns = new WeakMap<Agent, Turn>()

  ctx.on('agent/pre-step', async ({ agent, turn, signal }, next) => {
    if (turns.get(agent)?.turn !== turn && agent.session.header.origin !== 'subagent') {
      const cwd = agent.session.header.cwd ?? process.cwd()
      const scope = findScope(cwd)
      turns.set(agent, { turn, cwd, scope, wasRefused: false })
      if (scope)
        await callHook('start', scope, { session_id: agent.id, cwd }, signal).catch((error) => warn(String(error)))
    }
    return next()
  })

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const current = turns.get(agent)
    if (!current?.scope) return
    const call = { session_id: agent.id, cwd: current.cwd, stop_hook_active: current.wasRefused }
    const { decision, reason, systemMessage } = await callHook('stop', current.scope, call, signal).catch(
      (error): Answer => {
        const problem = `The work could not be checked, so it is not known to be done: ${String(error)}`
        return current.wasRefused ? { systemMessage: problem } : { decision: 'block', reason: problem }
      },
    )
    if (signal.aborted) return
    if (decision === 'block') {
      current.wasRefused = true
      agent.steer(noticeOf({ text: reason ?? '' }))
    } else if (systemMessage) {
      warn(systemMessage)
      // A message that is sent would start another step. This one only goes on the record, where the page shows it.
      agent.session.append?.('user/message', noticeOf({ text: systemMessage }), { surfaceOp: 'append' })
    }
  })
}

function findScope(cwd: string): Scope | undefined {
  const found = askGit(cwd, ['rev-parse', '--path-format=absolute', '--git-common-dir', '--show-prefix'])
  const [gitFolder, prefix = ''] = found?.split('\n') ?? []
  // A linked worktree lacks the file until that is committed, so the main checkout's counts too.
  if (gitFolder && [cwd, join(dirname(gitFolder), prefix)].some(hasSwitch)) return 'project'
  return existsSync(join(process.env.DSH_HOME || join(homedir(), '.dsh'), 'conductor-hook.json')) ? 'user' : undefined
}

function hasSwitch(folder: string): boolean {
  if (existsSync(join(folder, SWITCH))) return true
  return !existsSync(join(folder, '.git')) && dirname(folder) !== folder && hasSwitch(dirname(folder))
}

async function callHook(action: 'start' | 'stop', scope: Scope, call: object, signal: AbortSignal): Promise<Answer> {
  const input = JSON.stringify(call)
  const command = [process.execPath, CLI, 'hook', action, 'dsh', ...(scope === 'user' ? ['--user'] : [])]
  const { stdout, problem } = await runProgram(command, { input, signal })
  if (problem) throw new WordedError(problem)
  return JSON.parse(stdout.toString() || '{}') as Answer
}
