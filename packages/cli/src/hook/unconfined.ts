// The projects in which this user lets the hook run an agent's code with no sandbox. The choice is kept in their own
// settings: in the project it would reach their colleagues, and the agent could make it for them.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

function locate(): string {
  const settings = process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
  return join(settings, 'conductor/unconfined-hooks', hash('sha256', realpathSync('.')).slice(0, 32))
}

/** Both are about the project in the current folder. */
export const mayRunUnconfined = (): boolean => existsSync(locate())

export function chooseUnconfined(isChosen: boolean): void {
  const file = locate()
  if (!isChosen) return rmSync(file, { force: true })
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${realpathSync('.')}\n`)
}
