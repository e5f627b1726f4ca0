import { appendFileSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { askGit } from '@conductor/adapter/internal/git'
import { msg } from '@conductor/contract/internal/text'
import { projectRoot } from '../done/project-root.ts'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { t } from '../language.ts'
import { printLine } from '../terminal/output.ts'
import { findRepository, type Repository } from './checkouts.ts'
import {
  type Action,
  holdsHook,
  LAUNCHER_FOLDER,
  writeLauncher,
  writeSharedCommand,
  writeUserCommand,
} from './command.ts'
import { findDshObstacle } from './diagnose.ts'
import { ALL_HARNESSES, type Harness, HARNESSES, locateUserFile } from './harnesses.ts'
import { planPrePush, removePrePush } from './pre-push.ts'
import { addHooks, readSettings, removeHooks, writeSettings } from './settings.ts'
import { chooseUnconfined, EVERY_PROJECT } from './unconfined.ts'

export type Target = Harness | 'git'

interface Project extends Repository {
  /** From the top of its checkout. */
  readonly path: string
}

export async function install(named: readonly Target[], args: Args): Promise<number> {
  const project = args.on('user') ? undefined : findProject()
  const targets = named.length > 0 ? named : ALL_HARNESSES.filter((name) => findProgram(HARNESSES[name].program))
  if (targets.length === 0)
    throw new UsageError(msg`No harness that has hooks is on the PATH. Name one: conductor hook install claude`)
  if (!project && targets.includes('git'))
    throw new UsageError(msg`git's hook belongs to one repository. Leave out --user.`)
  const harnesses = targets.filter((name) => name !== 'git')
  const isUnconfined = args.text('sandbox') === 'off'
  if (!isUnconfined) await requireSandbox()

  // Every file is read before any is written, so that a broken one changes nothing.
  const edits = readEdits(harnesses, project)
  const writePrePush = project && targets.includes('git') ? planPrePush(project, project.path) : undefined
  for (const { harness, file, settings, indent } of edits) {
    const writeCommand = (action: Action): string =>
      project ? writeSharedCommand(harness, action, project.path) : writeUserCommand(harness, action)
    writeSettings(file, addHooks(settings, harness, writeCommand), indent)
    printLine(msg`${HARNESSES[harness].title}: the hook is in ${file}.`)
  }
  writePrePush?.()
  for (const harness of harnesses) finish(harness, project)
  if (project) writeLauncher(project)
  chooseUnconfined(project ? join(project.main, project.path) : EVERY_PROJECT, isUnconfined)
  if (isUnconfined) printLine(msg`For you alone, the hook runs the agent's code with no sandbox.`)
  if (harnesses.length === 0) return 0
  return printLine(
    msg`An agent may end a turn that changed files only once \`conductor done\` passes. To see whether the hook will run, use: conductor doctor`,
  )
}

export function uninstall(named: readonly Target[], args: Args): number {
  const project = args.on('user') ? undefined : findProject()
  const targets: readonly Target[] = named.length > 0 ? named : [...ALL_HARNESSES, 'git']
  const edits = readEdits(
    targets.filter((name) => name !== 'git'),
    project,
    holdsHook,
  )
  for (const { harness, file, settings, indent } of edits) {
    const rest = removeHooks(settings, harness)
    if (Object.keys(rest).length === 0) rmSync(file)
    else writeSettings(file, rest, indent)
    printLine(msg`${HARNESSES[harness].title}: the hook is removed from ${file}.`)
  }
  const hadPrePush = project && targets.includes('git') && removePrePush(project)
  if (named.length === 0) {
    chooseUnconfined(project ? join(project.main, project.path) : EVERY_PROJECT, false)
    if (project) rmSync(join(project.gitFolder, LAUNCHER_FOLDER), { recursive: true, force: true })
  }
  return edits.length > 0 || hadPrePush ? 0 : printLine(msg`There is no hook to remove.`)
}

function findProject(): Project {
  const repository = findRepository('.')
  if (!repository)
    throw new UsageError(msg`The hook compares the work with a commit, and this is no git repository. Run: git init`)
  return { ...repository, path: relative(repository.top, realpathSync(projectRoot())) }
}

function listFiles(harness: Harness, project: Project | undefined): string[] {
  if (!project) return [locateUserFile(harness)]
  const { file, localFile, reads } = HARNESSES[harness]
  const root = reads.endsWith(' checkout') ? project.main : project.top
  return [join(root, project.path, file), ...(localFile ? [join(project.main, localFile)] : [])]
}

const readEdits = (
  harnesses: readonly Harness[],
  project: Project | undefined,
  isWanted: (file: string) => boolean = () => true,
): (ReturnType<typeof readSettings> & { harness: Harness; file: string })[] =>
  harnesses.flatMap((harness) =>
    listFiles(harness, project)
      .filter(isWanted)
      .map((file) => ({ harness, file, ...readSettings(file) })),
  )

/** Keeps the personal file out of git, and says what is left to do. */
function finish(harness: Harness, project: Project | undefined): void {
  const { title, file, localFile, reads, note } = HARNESSES[harness]
  const env = { GIT_LITERAL_PATHSPECS: '0' }
  if (project && localFile && !askGit(project.main, ['check-ignore', '--no-index', localFile], { env })) {
    mkdirSync(join(project.gitFolder, 'info'), { recursive: true })
    appendFileSync(join(project.gitFolder, 'info/exclude'), `\n/${localFile}\n`)
  }
  printLine(`${title}: ${t((harness === 'dsh' && findDshObstacle()) || note)}`)
  if (project && reads === 'main checkout')
    for (const top of project.checkouts) mkdirSync(join(top, project.path, dirname(file)), { recursive: true })
  if (project && !localFile && reads !== 'either checkout')
    printLine(msg`Commit ${file}, or ${title} will not run the hook in a new worktree.`)
  if (project && reads === 'folder' && !localFile)
    printLine(msg`${title} reads that file only when it starts in that very folder. To cover the others, add --user.`)
}

async function requireSandbox(): Promise<void> {
  const probed = await (await import('@conductor/runtime/internal/executor')).probeSandbox()
  if ('problem' in probed)
    throw new UsageError(
      msg`The hook runs code that an agent wrote, and no sandbox works here. ${probed.problem}\nTo run it unconfined all the same, add --sandbox off.`,
    )
}
