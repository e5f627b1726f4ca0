import { msg, readText } from '@conductor/contract/internal/text'
import { inert } from '@conductor/report/internal'
import type { Runnable } from '@conductor/runtime'
import { type Command, COMMANDS, COMMON } from '../command-table.ts'
import { readProjectInput } from '../done/project-input.ts'
import { readAcceptedKeys } from '../done/acceptances.ts'
import { findBase } from '../done/base.ts'
import { UsageError } from '../exit.ts'
import { type Args, flagHelp, parseFlags, table } from '../flags.ts'
import { commandHelp } from '../help.ts'
import { t } from '../language.ts'
import { type ConfigFlags, findDiffBase } from './base-config.ts'
import { type ConfigChoice, configChoice, loadConfig } from './config.ts'
import { inputFlags, inputOf } from './input.ts'
import { loadTarget, type Origin, originOf, shipped } from './target.ts'

export interface Request extends Pick<ConfigFlags, 'configBase'> {
  readonly target: Runnable
  readonly origin: Origin
  readonly input: unknown
  /** Parsed again, now that the playbook's own flags are known. */
  readonly args: Args
}

/** What `run` and `check` are asked to do, or the help that was asked for instead. */
export async function readRequest(name: 'run' | 'check', loose: Args): Promise<Request | { readonly help: string }> {
  const command: Command = COMMANDS[name]
  const [word] = loose.words
  if (word === undefined) {
    const rows = Object.entries(await shipped()).map(([key, one]) => [key, firstSentence(one)] as const)
    return {
      help: `${commandHelp(name, command)}\n${t(msg`Shipped playbooks (each has its own --help):`)}\n${table(rows)}\n`,
    }
  }
  const origin = await originOf(word)
  const target = await loadTarget(origin)
  const playbook = target.kind === 'conductor.playbook' ? target : undefined
  const general = { ...command.flags, ...COMMON }
  // Many playbooks have a --verbose of their own, which they keep.
  const { verbose: _verbose, ...taken } = general
  const own = playbook ? inputFlags(playbook, taken) : {}
  if (loose.on('help')) {
    const about = target.kind === 'conductor.playbook' ? (readText(target, 'description') ?? target.name) : target.goal
    const usage = `conductor ${name} ${word}${playbook?.positional ? ` [${playbook.positional}]` : ''} [flags]`
    const inputs = Object.keys(own).length > 0 ? `${t(msg`Input:`)}\n${flagHelp(own)}\n\n` : ''
    return {
      help: inert(`${t(msg`${about}\n\nUsage: ${usage}`)}\n\n${inputs}${t(msg`Flags:`)}\n${flagHelp(general)}\n`),
    }
  }

  const args = parseFlags(loose.argv, { ...general, ...own })
  const bare = args.words.slice(1)
  const takesFallbacks = origin.kind === 'shipped' ? origin.name === 'implement' || args.has('findings') : !!playbook
  if (args.list('agent').length > 1 && !takesFallbacks)
    throw new UsageError(msg`${word} does not move work from one agent to the next. Give --agent once.`)
  if (playbook) {
    const input = inputOf(playbook, own, args, bare)
    return {
      target,
      origin,
      args,
      ...(await withProject(origin.kind === 'shipped' ? origin.name : '', input, configChoice(args))),
    }
  }
  const sources = target.kind === 'conductor.contract' ? target.sources : []
  const [configBase] = sources.flatMap((one) =>
    typeof one === 'object' && 'diff' in one ? [findDiffBase(one.diff)] : [],
  )
  if (bare.length === 0 && !args.has('input')) return { target, origin, args, input: undefined, configBase }
  throw new UsageError(
    msg`${word} is a contract, which names its own sources and takes no input. Use definePlaybook() for one that does.`,
  )
}

/** `done` and `fix` take the project's checks from the config. */
async function withProject(
  name: string,
  given: unknown,
  config: ConfigChoice,
): Promise<Pick<Request, 'input' | 'configBase'>> {
  const input = given as { readonly base?: string; readonly diff?: unknown } | undefined
  if (name === 'fix' || name === 'implement') {
    const { affected: _affected, failOn: _failOn, ...shared } = (await loadConfig(config)).done ?? {}
    return { input: { ...shared, ...input } }
  }
  if (name !== 'done')
    return { input, configBase: typeof input?.diff === 'string' ? findDiffBase(input.diff) : undefined }
  const base = findBase(input?.base ?? undefined)
  const accepted = readAcceptedKeys()
  const project = await readProjectInput(base.commit, accepted, config)
  return {
    input: { ...project.input, ...project.rigour, ...input, base: base.revision, baseName: base.name, accepted },
    configBase: base.commit,
  }
}

const firstSentence = (target: Runnable): string =>
  t(('description' in target && readText(target, 'description')) || '').split(/(?<=\.)\s|(?<=\u3002)/)[0] ?? ''
