// Every command with its flags and help. The code behind each is named in actions.ts.
import type { Flags } from './flags.ts'
import { PULL_REQUEST_COMMANDS } from './pull-request-commands.ts'

export interface Command {
  /** `<required> [optional] [many...]`. */
  readonly words: string
  readonly summary: string
  readonly flags: Flags
  /** It also takes the flags of the playbook that it is given. */
  readonly playbook?: boolean
}

export const COMMON: Flags = {
  cwd: { value: 'DIR', help: 'Work as if started in this folder' },
  lang: { choices: ['en', 'zh'], help: 'The language of messages, reports and findings' },
  help: { short: 'h', help: 'Show this help' },
}

const json: Flags = { json: { help: 'Print one JSON object' } }
const verbose: Flags = { verbose: { help: 'Show all of the result, also what would change no decision' } }
const fresh: Flags = { fresh: { help: 'Run every command, and take no result that an earlier run kept' } }
const detach: Flags = { detach: { help: "Print the run's id, and go on in the background" } }
const input: Flags = { input: { value: 'FILE', help: "A playbook's input, as JSON. Flags win over it" } }
const budget: Flags = {
  budget: { value: 'FIELD=VALUE', multiple: true, help: 'Replace a field of the budget, such as tokens=2000000' },
}
const config: Flags = {
  config: { value: 'FILE', help: 'Load this config, and not conductor.config.ts' },
  'no-config': { help: 'Load no config' },
}
const exclude: Flags = {
  exclude: { value: 'GLOB', multiple: true, help: 'Keep these files from every agent, command and bundle' },
}
const since: Flags = {
  since: {
    value: 'RUN',
    help: "Start from an earlier run: last, a run's id, or a bundle. Its findings are carried, and its work reused",
  },
  'dismissals-from': { value: 'REV', help: "Read that commit's dismissals, and not the workspace's" },
  dismissals: { value: 'FILE', help: 'Also read the dismissals in this file' },
  'open-findings': { value: 'FILE', help: 'Without an earlier run, carry the open findings in this file' },
}
const confinement: Flags = {
  sandbox: {
    choices: ['auto', 'required', 'off', 'strict'],
    help: 'Default auto: confine jobs where a sandbox starts. Use strict or required to insist on one, and off for none',
  },
  'pass-env': { value: 'NAME', multiple: true, help: 'Let this variable through to agents and commands. May end in *' },
  ...config,
}
const pool: Flags = {
  temporal: { value: 'HOST:PORT', help: 'Run agents and commands on the workers of this Temporal server. Or: off' },
  store: { value: 'DIR', help: 'With --temporal: a folder that this machine and the workers share' },
}
const jobs: Flags = {
  agent: {
    value: 'AGENT',
    multiple: true,
    help: 'Replace every agent: dsh, codex, claude, opencode, gemini, qwen, offline, NAME:MODEL, acp:COMMAND, or ./program',
  },
  reviewer: { value: 'AGENT', help: 'Replace the reviewer' },
  ...confinement,
}

export const COMMANDS = {
  done: {
    words: '',
    summary: "Run the project's checks on the work as it stands, and test the tests. It needs no model",
    flags: {
      base: {
        value: 'REV',
        help: 'Where the work began. Default: where this branch left its parent, or on main its upstream',
      },
      hunks: { help: 'Break the changed code on purpose, and list what no test notices' },
      affected: { help: 'Run only the test files that can reach the change' },
      within: { value: 'TIME', help: 'The time for --hunks, such as 90s. Default 5m' },
      claim: { value: 'TEXT', help: 'Have a reviewer judge whether the diff does this' },
      reviewer: { value: 'AGENT', help: 'Who judges the claim: dsh, codex, claude, NAME:MODEL, or ./program' },
      'fail-on': { choices: ['critical', 'high', 'medium', 'low'], help: 'Exit 4 from this severity. Default high' },
      accept: { help: 'Show what waits for your yes, and ask' },
      yes: { help: 'With --accept: accept it all without asking' },
      'only-accepted': { value: 'KEYS', help: 'Honour no acceptance but these. The hook passes it' },
      status: { help: 'Run nothing. Exit 0 only if this very tree has a passed receipt' },
      ...fresh,
      ...budget,
      ...confinement,
      ...json,
    },
  },
  hook: {
    words: '<install|uninstall|start|stop|push> [claude|codex|dsh|gemini|qwen|copilot|cursor|git...]',
    summary: 'Keep an agent from ending its turn until `done` passes. A harness calls start and stop',
    flags: {
      user: { help: 'With install and uninstall: in your own settings, for every project' },
      limit: { value: 'SECONDS', help: 'With stop: refuse when the checks take longer. Default 840' },
      sandbox: {
        choices: ['required', 'off'],
        help: "With install: off lets the hook run an agent's code unconfined, for you alone",
      },
    },
  },
  init: {
    words: '[file]',
    summary: 'Write a starter playbook, or a GitHub workflow',
    flags: {
      ci: { help: 'Write .github/workflows/conductor.yml, which checks each pull request' },
      agent: { choices: ['claude', 'codex', 'offline'], help: 'With --ci: who reviews. Default claude' },
      mode: { choices: ['review', 'done'], help: 'With --ci: done runs the checks, and needs no key. Default review' },
      action: { value: 'OWNER/REPO@REF', help: 'With --ci: your copy of Conductor on GitHub, which holds the Action' },
    },
  },
  run: {
    words: '<playbook> [input...]',
    summary: 'Run a .ts playbook, a JSON contract (- for stdin), or a shipped playbook by name',
    flags: { ...jobs, ...budget, ...pool, ...input, ...exclude, ...since, ...fresh, ...detach, ...verbose, ...json },
    playbook: true,
  },
  check: {
    words: '<playbook> [input...]',
    summary: 'Validate, run the gate cases and print the plan. It pays nobody',
    flags: { ...jobs, ...budget, ...input, ...exclude, ...json },
    playbook: true,
  },
  status: {
    words: '[run]',
    summary: 'Show a run, by default the latest',
    flags: { watch: { help: "Follow it until it stops, and exit with the run's code" }, ...verbose, ...json },
  },
  list: {
    words: '',
    summary: 'List the runs of this workspace',
    flags: json,
  },
  logs: {
    words: '[run] [lane]',
    summary: 'Print what agents and commands printed',
    flags: { follow: { short: 'f', help: 'Go on until the run stops' }, prompt: { help: 'Show the prompts too' } },
  },
  resume: {
    words: '<run>',
    summary: 'Go on with a run, paying for nothing that is finished',
    flags: {
      'retry-failed': { help: 'Give failed lanes, reviews and steps a fresh start' },
      playbook: { value: 'FILE', help: 'Where its playbook is now, if it has moved or was started from the SDK' },
      ...verbose,
      ...jobs,
      ...budget,
      ...pool,
      ...detach,
      ...json,
    },
  },
  pause: {
    words: '<run>',
    summary: 'Let running attempts finish, and start no more',
    flags: json,
  },
  cancel: {
    words: '<run>',
    summary: 'End a run and its agents',
    flags: json,
  },
  decide: {
    words: '<run> [decision] [option]',
    summary: 'Answer a decision, or hold, pause or recheck it',
    flags: { note: { value: 'TEXT', help: 'Your own words: the answer itself, or what to recheck' }, ...json },
  },
  ...PULL_REQUEST_COMMANDS,
  review: {
    words: '[run]',
    summary: 'Get a second opinion on a run, or review findings made elsewhere',
    flags: {
      findings: { value: 'FILE', help: "A lane's answer as JSON, to anchor and review as a new run" },
      source: { value: 'PATH', multiple: true, help: 'With --findings: what may be cited. Default: the cited files' },
      diff: { value: 'BASE', help: 'With --findings: they are about the changes since this revision' },
      'drop-invalid': { help: 'With --findings: drop a finding with a false anchor, and do not fail' },
      'fail-on': { choices: ['critical', 'high', 'medium', 'low'], help: 'With --findings: exit 4 from this severity' },
      ...jobs,
      ...pool,
      ...json,
    },
  },
  report: {
    words: '[run]',
    summary: "Print a run's report",
    flags: { format: { choices: ['md', 'json', 'html', 'sarif', 'junit', 'otlp'], help: 'Default md' } },
  },
  verify: {
    words: '[run|bundle]',
    summary: 'Recheck the ledger, every stored file and every anchor',
    flags: {
      commits: {
        value: 'RANGE',
        help: "In place of a run: check each commit's trailers against its parent, such as main..night",
      },
      head: { value: 'DIGEST', help: 'Demand that this digest be in the chain' },
      rerun: { help: 'Run the recorded commands and proofs again' },
      finding: { value: 'ID', help: "With --rerun: run only this finding's proof, and show what it prints" },
      ...confinement,
      ...json,
    },
  },
  export: {
    words: '<run> [file]',
    summary: 'Write one bundle that can be verified elsewhere',
    flags: {
      out: { short: 'o', value: 'FILE', help: 'Default conductor-run-ID.tgz' },
      linked: { help: 'Include linked files such as node_modules, for verify --rerun' },
      ...json,
    },
  },
  diff: {
    words: '[run] [lane...]',
    summary: "Print the passed lanes' patches, or those of the lanes that you name",
    flags: json,
  },
  apply: {
    words: '<run> [lane...]',
    summary: "Apply passed lanes' patches to your files",
    flags: {
      yes: { short: 'y', help: 'Do not ask. Needed when there is no terminal' },
      finding: { value: 'ID', multiple: true, help: "Apply this reproduced finding's test and fix" },
      branch: { value: 'NAME', help: 'Commit to this branch instead' },
      ...confinement,
      ...pool,
      ...json,
    },
  },
  undo: {
    words: '<run>',
    summary: 'Reverse what was applied from a run',
    flags: { yes: { short: 'y', help: 'Changes nothing: undo never asks' }, ...json },
  },
  doctor: {
    words: '',
    summary: 'Show each harness, what it will bill, and whether the sandbox starts',
    flags: {
      live: { value: 'AGENT', help: 'Give that agent one small PAID task, to see its login, model and sandbox work' },
      ...confinement,
      ...json,
    },
  },
  gc: {
    words: '',
    summary: 'Remove old runs. Never an unfinished one, or an unapplied patch',
    flags: {
      'older-than': { value: 'AGE', help: 'Such as 12h or 30d. Default 30d, unless a size is given' },
      'max-size': { value: 'SIZE', help: 'Such as 500MB or 2GB. The oldest go first' },
      run: { value: 'RUN', help: 'Remove this run, even if its ledger cannot be read' },
      'dry-run': { help: 'Only say what would go' },
      ...json,
    },
  },
  mcp: {
    words: '',
    summary: 'Serve this workspace to Claude Code, Codex or another MCP client, on stdio',
    flags: {
      ...jobs,
      settings: { help: "Only print the config's language and the cap for chats, as JSON" },
    },
  },
  worker: {
    words: '',
    summary: 'Run agents and commands for the runs that use --temporal',
    flags: {
      temporal: { value: 'HOST:PORT', help: 'The Temporal server' },
      store: { value: 'DIR', help: 'The folder that this machine shares with the coordinator' },
      agent: { value: 'AGENT', multiple: true, help: 'Take this agent. Default: those that the config names' },
      concurrency: { value: 'N', help: 'Jobs at once. Default 4' },
      name: { value: 'NAME', help: 'What ledgers call this worker. Default HOST:PID' },
      ...confinement,
    },
  },
} satisfies Readonly<Record<string, Command>>

export type CommandName = keyof typeof COMMANDS

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name)
