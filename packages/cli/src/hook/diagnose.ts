// For `doctor`: whether each harness will run the hook if it is started in the current folder, and if not, why.
import { accessSync, constants, existsSync, globSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { readProgramLines, runProgram } from '@conductor/adapter/internal/process'
import { messageOf, msg, type Text } from '@conductor/contract/internal/text'
import { findRepository, type Repository } from './checkouts.ts'
import { findConductor, holdsHook, isOurCommand } from './command.ts'
import { ALL_HARNESSES, type Harness, HARNESSES, locateUserFile } from './harnesses.ts'
import { locatePrePush } from './pre-push.ts'
import { readSettings, type Settings } from './settings.ts'
import { findProjectPath } from './trees.ts'
import { mayRunUnconfined } from './unconfined.ts'

const TIMEOUT_MS = 30_000

export interface Diagnosis {
  /** `null`: nothing is in its way but the harness's trust in this folder, which cannot be asked for. */
  readonly runs: boolean | null
  readonly detail: Text
}

const refuse = (detail: Text): Diagnosis => ({ runs: false, detail })

/** Of the harnesses that are on the PATH or have the hook. Outside a repository there is nothing to say. */
export async function diagnoseHooks(hasSandbox: boolean): Promise<Record<string, Diagnosis>> {
  const repository = findRepository('.')
  if (!repository) return {}
  const project = findProjectPath(repository.top, '.')
  const canRun = hasSandbox || mayRunUnconfined(join(repository.main, project))
  const found: Record<string, Diagnosis> = {}
  for (const harness of ALL_HARNESSES) {
    const diagnosis = await diagnose(harness, repository, project).catch((error: Error) => refuse(messageOf(error)))
    if (diagnosis) found[harness] = diagnosis
  }
  const prePush = locatePrePush(repository)
  if (holdsHook(prePush)) {
    const obstacle = findModeObstacle(prePush) ?? (await findLookupObstacle(repository, project))
    found.git = obstacle ? refuse(obstacle) : { runs: true, detail: msg`It will run, from ${prePush}.` }
  }
  for (const [name, { runs }] of Object.entries(found))
    if (runs !== false && !canRun)
      found[name] = refuse(
        msg`It can check nothing, since no sandbox works here. Run: conductor hook install --sandbox off`,
      )
  return found
}

async function diagnose(harness: Harness, repository: Repository, project: string): Promise<Diagnosis | undefined> {
  const { program, file, localFile, reads, note, events } = HARNESSES[harness]
  const { top, main } = repository
  const steps = relative(top, process.cwd()).split('/').filter(Boolean)
  const listUpwards = (root: string): string[] => [root, ...steps.map((_, at) => join(root, ...steps.slice(0, at + 1)))]
  const either = [...listUpwards(top), ...listUpwards(main)]
  const folders = {
    folder: [process.cwd()],
    checkout: [top],
    'main checkout': listUpwards(main).filter((one) => existsSync(join(top, relative(main, one), dirname(file)))),
    'either checkout': either,
  }
  const userFile = locateUserFile(harness)
  const loaded = [
    userFile,
    ...folders[reads].map((folder) => join(folder, file)),
    ...(localFile ? [join(main, localFile)] : []),
  ]
  const source = loaded.find(holdsHook)
  if (!source) {
    const unread = either.map((folder) => join(folder, file)).find(holdsHook)
    const cure = `conductor hook install ${harness}${localFile ? '' : ' --user'}`
    if (unread) return refuse(msg`It will NOT run, because ${unread} is not read from this folder. Run: ${cure}`)
    return findProgram(program) ? refuse(msg`It is not installed. Run: conductor hook install ${harness}`) : undefined
  }

  const switchedOff = loaded.find((one) => isSwitchedOff(readSettings(one).settings))
  if (switchedOff) return refuse(msg`It will NOT run, because ${switchedOff} turns hooks off.`)
  const obstacle =
    (events && source !== userFile ? await findLookupObstacle(repository, project) : undefined) ??
    (harness === 'dsh' ? findDshObstacle() : harness === 'codex' ? await findCodexObstacle() : undefined)
  if (obstacle) return refuse(obstacle)
  return ['claude', 'codex', 'dsh'].includes(harness)
    ? { runs: true, detail: msg`It will run, from ${source}.` }
    : { runs: null, detail: msg`It is in ${source}. ${note}` }
}

const isSwitchedOff = ({ disableAllHooks, hooksConfig }: Settings): boolean =>
  disableAllHooks === true || (hooksConfig as { readonly enabled?: unknown } | undefined)?.enabled === false

function findModeObstacle(file: string): Text | undefined {
  try {
    accessSync(file, constants.X_OK)
    return undefined
  } catch {
    return msg`It will NOT run, because ${file} is not executable.`
  }
}

/** Other programs are named `conductor` too. */
async function findLookupObstacle(repository: Repository, project: string): Promise<Text | undefined> {
  const found = findConductor(repository, project)
  if (!found)
    return msg`It will NOT run, because conductor is neither among this project's dependencies nor on the PATH.`
  const { stdout } = await runProgram([found, 'hook', '--help', '--lang=en'], { timeoutMs: TIMEOUT_MS })
  return stdout.includes('conductor hook')
    ? undefined
    : msg`It will NOT run, because ${found} does not start Conductor.`
}

export function findDshObstacle(): Text | undefined {
  if (globSync('profiles/*/node_modules/dsh-conductor', { cwd: dirname(locateUserFile('dsh')) }).length > 0)
    return undefined
  return msg`It does nothing until you add the dsh-conductor plugin: dsh plugin --profile web add PATH/TO/dsh-conductor.tgz`
}

interface CodexReply {
  readonly id?: number
  readonly result?: { readonly data?: readonly { readonly hooks: readonly CodexHook[] }[] }
}

interface CodexHook {
  readonly command?: string
  readonly enabled?: boolean
  readonly trustStatus?: string
}

/** Only Codex knows whether a grant of trust still fits an entry. */
async function findCodexObstacle(): Promise<Text | undefined> {
  const input = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'conductor', version: '1' } } },
    { id: 2, method: 'hooks/list', params: { cwds: [process.cwd()] } },
  ].map((message) => `${JSON.stringify(message)}\n`)
  for await (const line of readProgramLines(['codex', 'app-server'], {
    input: input.join(''),
    timeoutMs: TIMEOUT_MS,
  })) {
    const { id, result } = JSON.parse(line) as CodexReply
    if (id !== 2) continue
    const active = (result?.data?.[0]?.hooks ?? []).flatMap(({ command = '', enabled, trustStatus = '' }) =>
      isOurCommand(command) && enabled !== false && ['trusted', 'managed'].includes(trustStatus) ? command : [],
    )
    const isTrusted = ['start', 'stop'].every((action) => active.some((one) => one.includes(` hook ${action} `)))
    return isTrusted ? undefined : HARNESSES.codex.note
  }
  return msg`Codex did not say whether it trusts the hook. Look under /hooks.`
}
