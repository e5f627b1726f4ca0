// The flags that several commands take.
import { msg } from '@conductor/contract/internal/text'
import type { Flags } from './flags.ts'

export const json: Flags = { json: { help: msg`Print one JSON object` } }
export const verbose: Flags = { verbose: { help: msg`Show all of the result, also what would change no decision` } }
export const fresh: Flags = { fresh: { help: msg`Run every command, and take no result that an earlier run kept` } }
export const detach: Flags = { detach: { help: msg`Print the run's id, and go on in the background` } }
export const input: Flags = { input: { value: 'FILE', help: msg`A playbook's input, as JSON. Flags win over it` } }
export const budget: Flags = {
  budget: { value: 'FIELD=VALUE', multiple: true, help: msg`Replace a field of the budget, such as tokens=2000000` },
}
const config: Flags = {
  config: { value: 'FILE', help: msg`Load this config, and not conductor.config.ts` },
  'no-config': { help: msg`Load no config` },
}
export const exclude: Flags = {
  exclude: { value: 'GLOB', multiple: true, help: msg`Keep these files from every agent, command and bundle` },
}
export const since: Flags = {
  since: {
    value: 'RUN',
    help: msg`Start from an earlier run: last, a run's id, or a bundle. Its findings are carried, and its work reused`,
  },
  'dismissals-from': { value: 'REV', help: msg`Read that commit's dismissals, and not the workspace's` },
  dismissals: { value: 'FILE', help: msg`Also read the dismissals in this file` },
  'open-findings': { value: 'FILE', help: msg`Without an earlier run, carry the open findings in this file` },
}
export const confinement: Flags = {
  sandbox: {
    choices: ['auto', 'required', 'off', 'strict'],
    help: msg`Default auto: confine jobs where a sandbox starts. Use strict or required to insist on one, and off for none`,
  },
  'pass-env': {
    value: 'NAME',
    multiple: true,
    help: msg`Let this variable through to agents and commands. May end in *`,
  },
  ...config,
}
export const pool: Flags = {
  temporal: { value: 'HOST:PORT', help: msg`Run agents and commands on the workers of this Temporal server. Or: off` },
  store: { value: 'DIR', help: msg`With --temporal: a folder that this machine and the workers share` },
}
export const jobs: Flags = {
  agent: {
    value: 'AGENT',
    multiple: true,
    help: msg`Replace every agent: dsh, codex, claude, opencode, gemini, qwen, offline, NAME:MODEL, acp:COMMAND, or ./program`,
  },
  reviewer: { value: 'AGENT', help: msg`Replace the reviewer` },
  ...confinement,
}
