// What `conductor hook install dsh` switches on. The CLI decides, as it does for the other harnesses.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { runProgram } from '@conductor/adapter/internal/process'
import { CLI, noticeOf, warn } from './conversations.ts'
import type { Agent, Context } from './dsh.ts'

const SWITCH = '.dsh/conductor-hook.json'

interface Answer {
  readonly decision?: 'block'
  readonly reason?: string
  readonly systemMessage?: string
}

interface Turn {
  readonly turn: number
  /** Where the hook was on when the turn began. Removing its file during the turn gains nothing. */
  readonly project: string | undefined
  wasRefused: boolean
}

export function installStopHook(ctx: Context): void {
  const turns = new WeakMap<Agent, Turn>()

  ctx.on('agent/pre-step', async ({ agent, turn, signal }, next) => {
    if (turns.get(agent)?.turn !== turn && agent.session.header.origin !== 'subagent') {
      const project = findProject(agent.session.header.cwd ?? process.cwd())
      turns.set(agent, { turn, project, wasRefused: false })
      if (project)
        await callHook('start', { session_id: agent.id, cwd: project }, signal).catch((error) => warn(String(error)))
    }
    return next()
  })

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const current = turns.get(agent)
    if (!current?.project) return
    const call = { session_id: agent.id, cwd: current.project, stop_hook_active: current.wasRefused }
    const { decision, reason, systemMessage } = await callHook('stop', call, signal).catch((error): Answer => {
      const problem = `The work could not be checked, so it is not known to be done: ${String(error)}`
      return current.wasRefused ? { systemMessage: problem } : { decision: 'block', reason: problem }
    })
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

function findProject(folder: string): string | undefined {
  if (existsSync(join(folder, SWITCH))) return folder
  return existsSync(join(folder, '.git')) || dirname(folder) === folder ? undefined : findProject(dirname(folder))
}

async function callHook(action: 'start' | 'stop', call: object, signal: AbortSignal): Promise<Answer> {
  const input = JSON.stringify(call)
  const { stdout, problem } = await runProgram([process.execPath, CLI, 'hook', action, 'dsh'], { input, signal })
  if (problem) throw new Error(problem)
  return JSON.parse(stdout.toString() || '{}') as Answer
}
