import {
  type ClientContext,
  type NewSessionRequest,
  PROTOCOL_VERSION,
  type SessionConfigOption,
} from '@agentclientprotocol/sdk'
import type { Task } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { AttemptFailed } from './failures.ts'

export interface Session {
  readonly sessionId: string
  /** The agent can open it again in a later process. */
  readonly continues: boolean
}

/** Opens the task's session, new or continued. Nothing has been sent to a model when this throws. */
export async function openSession(agent: ClientContext, task: Task, model: string | undefined): Promise<Session> {
  // With no file or terminal capability, the agent uses its own tools, inside the sandbox.
  const { protocolVersion, agentCapabilities: offers } = await agent.request('initialize', {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: {},
  })
  if (protocolVersion !== PROTOCOL_VERSION) {
    const message = msg`The agent speaks version ${protocolVersion} of ACP, and Conductor version ${PROTOCOL_VERSION}.`
    throw new AttemptFailed({ code: 'spawn_failed', message })
  }
  const reopen = offers?.sessionCapabilities?.resume ? 'session/resume' : offers?.loadSession && 'session/load'
  const place: NewSessionRequest = {
    cwd: task.cwd,
    mcpServers: [],
    ...(offers?.sessionCapabilities?.additionalDirectories && { additionalDirectories: [task.artifacts] }),
  }

  if (task.conversation === undefined) {
    const { sessionId, configOptions } = await agent.request('session/new', place)
    checkModel(configOptions, model)
    return { sessionId, continues: Boolean(reopen) }
  }

  const sessionId = task.conversation
  const reopened = reopen && (await agent.request(reopen, { ...place, sessionId }).catch(() => undefined))
  if (reopened) return { sessionId, continues: true }
  const message = msg`The agent no longer has the conversation.`
  throw new AttemptFailed({ code: 'incomplete', message, conversationLost: true })
}

function checkModel(options: readonly SessionConfigOption[] | null | undefined, wanted: string | undefined): void {
  const actual = options?.find(({ category }) => category === 'model')?.currentValue
  if (wanted === undefined || actual === wanted) return
  const message = msg`The agent would use ${actual === undefined ? msg`an unknown model` : String(actual)} in place of ${wanted}, so nothing is sent. Check that it can reach that model.`
  throw new AttemptFailed({ code: 'spawn_failed', message })
}
