// The command line that a harness is given, and how it finds Conductor.
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { shellLine } from '@conductor/contract/internal'
import type { Repository } from './checkouts.ts'
import { type Harness, HARNESSES, writeMessage } from './harnesses.ts'

export type Action = 'start' | 'stop'

/** In git's own folder. It leads to the Conductor that installed the hook in this clone. */
export const LAUNCHER_FOLDER = 'conductor-bin'

const NOT_FOUND =
  'Conductor: the work was NOT checked, because conductor did not start. Install it in this project or on the PATH.'

export const isOurCommand = (text: string): boolean =>
  /\bconductor(?:\.js)?'? hook (?:start|stop|push)\b|\bhook (?:start|stop) \w+ --user\b/.test(text)

export function holdsHook(file: string): boolean {
  try {
    return file.endsWith('conductor-hook.json') ? !!readFileSync(file) : isOurCommand(readFileSync(file, 'utf8'))
  } catch {
    return false
  }
}

const thisConductor = (): string => shellLine([process.execPath, realpathSync(process.argv[1] ?? '')])

/** A harness says nothing of a command that fails, so the shell answers in its place. */
const addFallback = (command: string, harness: Harness, action: Action): string =>
  `${command} || ${action === 'stop' ? shellLine(['echo', JSON.stringify(writeMessage(harness, NOT_FOUND))]) : 'true'}`

/** `conductor`, from the dependencies of this checkout or the main one, the PATH, or the launcher. It holds no path of this machine. */
export function writeLookup(project: string, projectVariable?: string): string {
  const git = projectVariable ? `git -C "\${${projectVariable}:-.}"` : 'git'
  const [top, shared] = ['--show-toplevel', '--path-format=absolute --git-common-dir'].map(
    (flags) => `"$(${git} rev-parse ${flags})"`,
  )
  const bins = [...new Set([project, ''])].map((folder) => shellLine([join(folder, 'node_modules/.bin')]))
  const folders = bins.flatMap((bin) => [`${top}/${bin}`, `${shared}/../${bin}`])
  return `PATH=${[...folders, '"$PATH"', `${shared}/${LAUNCHER_FOLDER}`].join(':')} conductor`
}

/** What that lookup finds here. */
export function findConductor({ top, main, gitFolder }: Repository, project: string): string | undefined {
  const bins = [project, ''].flatMap((folder) => [top, main].map((root) => join(root, folder, 'node_modules/.bin')))
  const path = [...bins, process.env.PATH ?? '', join(gitFolder, LAUNCHER_FOLDER)].join(delimiter)
  return findProgram('conductor', { path })
}

/** `project` is the project's path from the top of its checkout. */
export const writeSharedCommand = (harness: Harness, action: Action, project: string): string =>
  addFallback(`${writeLookup(project, HARNESSES[harness].projectVariable)} hook ${action} ${harness}`, harness, action)

/** It runs in every project, so it starts no program of theirs. */
export const writeUserCommand = (harness: Harness, action: Action): string =>
  addFallback(`${thisConductor()} hook ${action} ${harness} --user`, harness, action)

export function writeLauncher({ gitFolder }: Repository): void {
  const folder = join(gitFolder, LAUNCHER_FOLDER)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'conductor'), `#!/bin/sh\nexec ${thisConductor()} "$@"\n`, { mode: 0o755 })
}
