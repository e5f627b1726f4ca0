// The phrases that several replies share.
import { inContext, type Message, msg, type Text } from '@conductor/contract/internal/text'

export const HOW_TO_ANSWER = {
  chat: msg`The user can see the open cards again with /decide.`,
  mcp: msg`The user can answer in a terminal.`,
}

export const RESUME_QUESTIONS = {
  retry: (run: number): Message => msg`The agent wants to pay for the failed parts of run #${run} again. Allow it?`,
  resume: (run: number): Message => msg`The agent wants to resume run #${run}. Allow it?`,
}

export const RUN_STATES = {
  running: msg`is running`,
  passed: inContext('run', msg`passed`),
  flagged: msg`is flagged`,
  failed: msg`failed`,
  waiting: msg`is waiting`,
  paused: msg`is paused`,
  cancelled: msg`was cancelled`,
  interrupted: msg`was interrupted`,
}

export const askToStart = (name: Text): Message =>
  msg`The agent wants to start "${name}", which needs your yes. Start it?`

export const describeState = (run: number, status: Text): Message => msg`Run #${run} ${status}.`
