import { findProgram } from '@conductor/adapter'
import type { Adapter, Capabilities } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import { OPEN, planConfinement, probeSandbox } from '@conductor/runtime/internal/executor'
import { type Args, table } from '../flags.ts'
import { diagnoseHooks } from '../hook/diagnose.ts'
import { configChoice, loadConfig } from '../load/config.ts'
import { namedAgents } from '../load/settings.ts'
import { printJson, printLine } from '../terminal/output.ts'
import { describeConfinement } from '@conductor/report/internal'
import { localized } from '../language.ts'

type Probed = Partial<Capabilities> & Pick<Capabilities, 'installed'>

/** It calls no model without --live, and never prints a credential's value. */
export async function doctor(args: Args): Promise<number> {
  const live = args.text('live')
  if (live !== undefined) return (await import('./doctor-live.ts')).tryLive(live, args)
  const probe = async ([name, adapter]: [string, Adapter]): Promise<[string, Probed]> => [
    name,
    await adapter.probe().catch((error: unknown) => ({ installed: false, problem: String(error) })),
  ]
  const config = await loadConfig(configChoice(args))
  // Without a command, `acp` names no program.
  const named = Object.entries(namedAgents(config)).filter(([name]) => name !== 'acp' || config.agents?.acp)
  const [agents, probed] = await Promise.all([Promise.all(named.map(probe)), probeSandbox()])
  const sandbox = 'program' in probed ? { works: true, ...probed } : { works: false, ...probed }
  const mode = config.sandbox ?? 'auto'
  const confinement = sandbox.works && mode !== 'off' ? planConfinement(config) : OPEN
  const git = findProgram('git') ?? null
  const hooks = await diagnoseHooks(sandbox.works)
  const hookRows = Object.entries(hooks).map(([name, { detail }]) => [name, detail] as const)
  if (args.on('json'))
    return printJson({
      node: process.versions.node,
      git,
      sandbox,
      confinement,
      agents: Object.fromEntries(agents),
      hooks,
    })
  return printLine(
    joinText(
      [
        msg`This machine`,
        table([
          ['node', process.versions.node],
          ['git', git ?? msg`not installed. Diffs and patches need it.`],
          [
            msg`sandbox`,
            'program' in probed
              ? msg`${probed.kind} starts (${probed.program}), and blocks what it should`
              : probed.problem,
          ],
          ['', msg`With sandbox: '${mode}'. ${describeConfinement(confinement)}`],
        ]),
        '',
        msg`Agents`,
        table(
          agents.flatMap(([name, found]) =>
            linesOf(localized(found)).map((line, index) => [index === 0 ? name : '', line] as const),
          ),
        ),
        ...(hookRows.length > 0 ? ['', msg`The hook, in this folder`, table(hookRows)] : []),
      ],
      '\n',
    ),
  )
}

function linesOf({ installed, version, tested, credential, family, problem }: Probed): Text[] {
  if (!installed) return [problem ?? msg`not installed`]
  if (family === 'rules') return [msg`built in: rules, not a model. It bills nothing.`]
  const testing = tested === undefined ? '' : tested ? msg`, a tested version` : msg`, NOT a tested version`
  return [
    msg`${version ?? msg`version unknown`}${testing}`,
    msg`bills: ${credential ?? msg`unknown`}`,
    ...(problem ? [problem] : []),
  ]
}
