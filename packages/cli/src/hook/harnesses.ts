// All that differs between the harnesses, as far as the hook goes.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { msg, type Text } from '@conductor/contract/internal/text'

/** A harness lets the turn end when a hook outlasts its limit. So the checks are stopped, and refused, a minute earlier. */
const HARNESS_LIMIT_S = 900
export const OWN_LIMIT_S = HARNESS_LIMIT_S - 60

export interface HarnessEntry {
  readonly title: string
  readonly program: string
  /** In the project, and fit to commit. */
  readonly file: string
  /** In the main checkout, and ignored by git. It reaches the subfolders and worktrees that `file` does not. */
  readonly localFile?: string
  /** The user's own settings: the variable that moves their folder, that folder's usual name, and the file in it. */
  readonly user: readonly [variable: string, folder: string, file: string]
  /** Where it looks for `file`. One that reads the main checkout's does so only if the worktree has that file's folder. */
  readonly reads: 'folder' | 'checkout' | 'main checkout' | 'either checkout'
  /** Its names for the start and the end of a turn. `undefined`: it runs no commands, and the file is only a switch. */
  readonly events?: { readonly start: string; readonly stop: string }
  /** What it lists under an event, for one command. */
  readonly makeEntry?: (command: string) => Readonly<Record<string, unknown>>
  /** What its file must hold besides. */
  readonly header?: Readonly<Record<string, unknown>>
  /** Holds the folder in which it started, wherever the agent has gone since. */
  readonly projectVariable?: string
  /** The answer that sends the agent back, where that is not a `decision` of `block`. */
  readonly refuse?: (reason: string) => object
  /** The answer that is shown to the person, where that is not a `systemMessage`. */
  readonly tell?: (message: string) => object
  /** What the person must still do or know. */
  readonly note: Text
}

const inGroup =
  (timeout: number) =>
  (command: string): Record<string, unknown> => ({ hooks: [{ type: 'command', command, timeout }] })

const CLAUDE_EVENTS = { start: 'UserPromptSubmit', stop: 'Stop' }

const TABLE = {
  claude: {
    title: 'Claude Code',
    program: 'claude',
    file: '.claude/settings.json',
    localFile: '.claude/settings.local.json',
    user: ['CLAUDE_CONFIG_DIR', '.claude', 'settings.json'],
    reads: 'folder',
    events: CLAUDE_EVENTS,
    makeEntry: inGroup(HARNESS_LIMIT_S),
    projectVariable: 'CLAUDE_PROJECT_DIR',
    note: msg`It takes effect in your next conversation.`,
  },
  codex: {
    title: 'Codex',
    program: 'codex',
    file: '.codex/hooks.json',
    user: ['CODEX_HOME', '.codex', 'hooks.json'],
    reads: 'main checkout',
    events: CLAUDE_EVENTS,
    makeEntry: inGroup(HARNESS_LIMIT_S),
    note: msg`Codex skips it until you trust this project, and both entries under /hooks.`,
  },
  dsh: {
    title: 'dsh',
    program: 'dsh',
    file: '.dsh/conductor-hook.json',
    user: ['DSH_HOME', '.dsh', 'conductor-hook.json'],
    reads: 'either checkout',
    note: msg`It holds in the profiles that have the dsh-conductor plugin.`,
  },
  gemini: {
    title: 'Gemini CLI',
    program: 'gemini',
    file: '.gemini/settings.json',
    user: ['GEMINI_CLI_HOME', '.gemini', 'settings.json'],
    reads: 'folder',
    events: { start: 'BeforeAgent', stop: 'AfterAgent' },
    makeEntry: inGroup(HARNESS_LIMIT_S * 1000),
    note: msg`It runs only in a folder that you trust.`,
  },
  qwen: {
    title: 'Qwen Code',
    program: 'qwen',
    file: '.qwen/settings.json',
    user: ['QWEN_HOME', '.qwen', 'settings.json'],
    reads: 'folder',
    events: CLAUDE_EVENTS,
    makeEntry: inGroup(HARNESS_LIMIT_S * 1000),
    note: msg`It runs only in a folder that you trust.`,
  },
  copilot: {
    title: 'Copilot CLI',
    program: 'copilot',
    file: '.github/hooks/conductor.json',
    user: ['COPILOT_HOME', '.copilot', 'hooks/conductor.json'],
    reads: 'checkout',
    events: { start: 'userPromptSubmitted', stop: 'agentStop' },
    makeEntry: (bash) => ({ type: 'command', bash, timeoutSec: HARNESS_LIMIT_S }),
    header: { version: 1 },
    tell: (message) => ({ type: 'progress', message }),
    note: msg`It runs only in a folder that you trust.`,
  },
  cursor: {
    title: 'Cursor',
    program: 'cursor',
    file: '.cursor/hooks.json',
    user: ['', '.cursor', 'hooks.json'],
    reads: 'folder',
    events: { start: 'beforeSubmitPrompt', stop: 'stop' },
    makeEntry: (command) => ({ command, timeout: HARNESS_LIMIT_S }),
    header: { version: 1 },
    projectVariable: 'CURSOR_PROJECT_DIR',
    refuse: (reason) => ({ followup_message: reason }),
    note: msg`It runs only in a folder that you trust.`,
  },
} satisfies Record<string, HarnessEntry>

export type Harness = keyof typeof TABLE
export const HARNESSES: Readonly<Record<Harness, HarnessEntry>> = TABLE
export const ALL_HARNESSES = Object.keys(TABLE) as Harness[]

export const writeMessage = (harness: Harness | undefined, message: string): object =>
  (harness && HARNESSES[harness].tell?.(message)) ?? { systemMessage: message }

export function locateUserFile(harness: Harness): string {
  const [variable, folder, file] = HARNESSES[harness].user
  const moved = process.env[variable]
  // Gemini CLI's variable stands for the home, and the others' for the folder in it.
  return moved && harness !== 'gemini' ? join(moved, file) : join(moved || homedir(), folder, file)
}
