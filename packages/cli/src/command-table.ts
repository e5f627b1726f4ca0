// Every command with its flags and help. The code behind each is named in actions.ts.
import { msg, type Text } from '@conductor/contract/internal/text'
import type { Flags } from './flags.ts'
import { budget, confinement, detach, exclude, fresh, input, jobs, json, pool, since, verbose } from './shared-flags.ts'
import { PULL_REQUEST_COMMANDS } from './pull-request-commands.ts'

export interface Command {
  /** `<required> [optional] [many...]`. */
  readonly words: string
  readonly summary: Text
  readonly flags: Flags
  /** It also takes the flags of the playbook that it is given. */
  readonly playbook?: boolean
}

export const COMMON: Flags = {
  cwd: { value: 'DIR', help: msg`Work as if started in this folder` },
  lang: { choices: ['en', 'zh'], help: msg`The language of messages, reports and findings` },
  help: { short: 'h', help: msg`Show this help` },
}

export const COMMANDS = {
  done: {
    words: '',
    summary: msg`Run the project's checks on the work as it stands, and test the tests. It needs no model`,
    flags: {
      base: {
        value: 'REV',
        help: msg`Where the work began. Default: where this branch left its parent, or on main its upstream`,
      },
      hunks: { help: msg`Break the changed code on purpose, and list what no test notices` },
      affected: { help: msg`Run only the test files that can reach the change` },
      within: { value: 'TIME', help: msg`The time for --hunks, such as 90s. Default 5m` },
      claim: { value: 'TEXT', help: msg`Have a reviewer judge whether the diff does this` },
      reviewer: { value: 'AGENT', help: msg`Who judges the claim: dsh, codex, claude, NAME:MODEL, or ./program` },
      'fail-on': { choices: ['critical', 'high', 'medium', 'low'], help: msg`Exit 4 from this severity. Default high` },
      accept: { help: msg`Show what waits for your yes, and ask` },
      yes: { help: msg`With --accept: accept it all without asking` },
      'only-accepted': { value: 'KEYS', help: msg`Honour no acceptance but these. The hook passes it` },
      status: { help: msg`Run nothing. Exit 0 only if this very tree has a passed receipt` },
      ...fresh,
      ...budget,
      ...confinement,
      ...json,
    },
  },
  hook: {
    words: '<install|uninstall|start|stop|push> [claude|codex|dsh|gemini|qwen|copilot|cursor|git...]',
    summary: msg`Keep an agent from ending its turn until \`done\` passes. A harness calls start and stop`,
    flags: {
      user: { help: msg`With install and uninstall: in your own settings, for every project` },
      limit: { value: 'SECONDS', help: msg`With stop: refuse when the checks take longer. Default 840` },
      sandbox: {
        choices: ['required', 'off'],
        help: msg`With install: off lets the hook run an agent's code unconfined, for you alone`,
      },
    },
  },
  init: {
    words: '[file]',
    summary: msg`Write a starter playbook, or a GitHub workflow`,
    flags: {
      ci: { help: msg`Write .github/workflows/conductor.yml, which checks each pull request` },
      agent: { choices: ['claude', 'codex', 'offline'], help: msg`With --ci: who reviews. Default claude` },
      mode: {
        choices: ['review', 'done'],
        help: msg`With --ci: done runs the checks, and needs no key. Default review`,
      },
      action: {
        value: 'OWNER/REPO@REF',
        help: msg`With --ci: your copy of Conductor on GitHub, which holds the Action`,
      },
    },
  },
  run: {
    words: '<playbook> [input...]',
    summary: msg`Run a .ts playbook, a JSON contract (- for stdin), or a shipped playbook by name`,
    flags: { ...jobs, ...budget, ...pool, ...input, ...exclude, ...since, ...fresh, ...detach, ...verbose, ...json },
    playbook: true,
  },
  check: {
    words: '<playbook> [input...]',
    summary: msg`Validate, run the negative cases and print the plan. It pays nobody`,
    flags: { ...jobs, ...budget, ...input, ...exclude, ...json },
    playbook: true,
  },
  status: {
    words: '[run]',
    summary: msg`Show a run, by default the latest`,
    flags: { watch: { help: msg`Follow it until it stops, and exit with the run's code` }, ...verbose, ...json },
  },
  list: {
    words: '',
    summary: msg`List the runs of this workspace`,
    flags: json,
  },
  logs: {
    words: '[run] [lane]',
    summary: msg`Print what agents and commands printed`,
    flags: {
      follow: { short: 'f', help: msg`Go on until the run stops` },
      prompt: { help: msg`Show the prompts too` },
    },
  },
  resume: {
    words: '<run>',
    summary: msg`Go on with a run, paying for nothing that is finished`,
    flags: {
      'retry-failed': { help: msg`Give failed lanes, reviews and steps a fresh start` },
      playbook: { value: 'FILE', help: msg`Where its playbook is now, if it has moved or was started from the SDK` },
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
    summary: msg`Let running attempts finish, and start no more`,
    flags: json,
  },
  cancel: {
    words: '<run>',
    summary: msg`End a run and its agents`,
    flags: json,
  },
  decide: {
    words: '<run> [decision] [option]',
    summary: msg`Answer a decision, or hold, pause or recheck it`,
    flags: { note: { value: 'TEXT', help: msg`Your own words: the answer itself, or what to recheck` }, ...json },
  },
  ...PULL_REQUEST_COMMANDS,
  review: {
    words: '[run]',
    summary: msg`Get a second opinion on a run, or review findings made elsewhere`,
    flags: {
      findings: { value: 'FILE', help: msg`A lane's answer as JSON, to anchor and review as a new run` },
      source: {
        value: 'PATH',
        multiple: true,
        help: msg`With --findings: what may be cited. Default: the cited files`,
      },
      diff: { value: 'BASE', help: msg`With --findings: they are about the changes since this revision` },
      'drop-invalid': { help: msg`With --findings: drop a finding with a false anchor, and do not fail` },
      'fail-on': {
        choices: ['critical', 'high', 'medium', 'low'],
        help: msg`With --findings: exit 4 from this severity`,
      },
      ...jobs,
      ...pool,
      ...json,
    },
  },
  report: {
    words: '[run]',
    summary: msg`Print a run's report`,
    flags: { format: { choices: ['md', 'json', 'html', 'sarif', 'junit', 'otlp'], help: msg`Default md` } },
  },
  verify: {
    words: '[run|bundle]',
    summary: msg`Recheck the ledger, every stored file and every anchor`,
    flags: {
      commits: {
        value: 'RANGE',
        help: msg`In place of a run: check each commit's trailers against its parent, such as main..night`,
      },
      head: { value: 'DIGEST', help: msg`Demand that this digest be in the chain` },
      rerun: { help: msg`Run the recorded commands and proofs again` },
      finding: { value: 'ID', help: msg`With --rerun: run only this finding's proof, and show what it prints` },
      ...confinement,
      ...json,
    },
  },
  export: {
    words: '<run> [file]',
    summary: msg`Write one bundle that can be verified elsewhere`,
    flags: {
      out: { short: 'o', value: 'FILE', help: msg`Default conductor-run-ID.tgz` },
      linked: { help: msg`Include linked files such as node_modules, for verify --rerun` },
      ...json,
    },
  },
  diff: {
    words: '[run] [lane...]',
    summary: msg`Print the passed lanes' patches, or those of the lanes that you name`,
    flags: json,
  },
  apply: {
    words: '<run> [lane...]',
    summary: msg`Apply passed lanes' patches to your files`,
    flags: {
      yes: { short: 'y', help: msg`Do not ask. Needed when there is no terminal` },
      finding: { value: 'ID', multiple: true, help: msg`Apply this reproduced finding's test and fix` },
      branch: { value: 'NAME', help: msg`Commit to this branch instead` },
      ...confinement,
      ...pool,
      ...json,
    },
  },
  undo: {
    words: '<run>',
    summary: msg`Reverse what was applied from a run`,
    flags: { yes: { short: 'y', help: msg`Changes nothing: undo never asks` }, ...json },
  },
  doctor: {
    words: '',
    summary: msg`Show each harness, what it will bill, and whether the sandbox starts`,
    flags: {
      live: {
        value: 'AGENT',
        help: msg`Give that agent one small PAID task, to see its login, model and sandbox work`,
      },
      ...confinement,
      ...json,
    },
  },
  gc: {
    words: '',
    summary: msg`Remove old runs. Never an unfinished one, or an unapplied patch`,
    flags: {
      'older-than': { value: 'AGE', help: msg`Such as 12h or 30d. Default 30d, unless a size is given` },
      'max-size': { value: 'SIZE', help: msg`Such as 500MB or 2GB. The oldest go first` },
      run: { value: 'RUN', help: msg`Remove this run, even if its ledger cannot be read` },
      'dry-run': { help: msg`Only say what would go` },
      ...json,
    },
  },
  mcp: {
    words: '',
    summary: msg`Serve this workspace to Claude Code, Codex or another MCP client, on stdio`,
    flags: {
      ...jobs,
      settings: { help: msg`Only print the config's language and the cap for chats, as JSON` },
    },
  },
  worker: {
    words: '',
    summary: msg`Run agents and commands for the runs that use --temporal`,
    flags: {
      temporal: { value: 'HOST:PORT', help: msg`The Temporal server` },
      store: { value: 'DIR', help: msg`The folder that this machine shares with the coordinator` },
      agent: { value: 'AGENT', multiple: true, help: msg`Take this agent. Default: those that the config names` },
      concurrency: { value: 'N', help: msg`Jobs at once. Default 4` },
      name: { value: 'NAME', help: msg`What ledgers call this worker. Default HOST:PID` },
      ...confinement,
    },
  },
} satisfies Readonly<Record<string, Command>>

export type CommandName = keyof typeof COMMANDS

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name)
