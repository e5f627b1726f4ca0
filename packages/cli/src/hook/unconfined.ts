// The projects in which this user lets the hook run an agent's code with no sandbox. The choice is kept in their own
// settings: in the project it would reach their colleagues, and the agent could make it for them.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

export const EVERY_PROJECT = '*'

function locate(project: string): string {
  const settings = process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
  return join(settings, 'conductor/unconfined-hooks', hash('sha256', project).slice(0, 32))
}

/** Both take the project's folder in the main checkout, so the choice holds in its worktrees. */
export const mayRunUnconfined = (project: string): boolean => [project, EVERY_PROJECT].map(locate).some(existsSync)

export function chooseUnconfined(project: string, isChosen: boolean): void {
  const file = locate(project)
  if (!isChosen) return rmSync(file, { force: true })
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${project}\n`)
}
