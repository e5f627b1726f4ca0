// Real JavaScript test runners for sample projects, with nothing to install.
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const INSTALLED = join(import.meta.dirname, '../node_modules')

/** A `PATH` with the runners on it. It also makes the sandbox show them, where this checkout lies in the temp folder. */
export const RUNNERS_PATH: string = [join(INSTALLED, '.bin'), process.env.PATH].join(delimiter)

/** Gives a project a `node_modules` with every runner. Its links are absolute, so they hold in a copy too. */
export function linkRunners(project: string): void {
  const modules = join(project, 'node_modules')
  mkdirSync(join(modules, '.bin'), { recursive: true })
  for (const name of ['ava', 'jest', 'mocha', 'tape', 'vitest']) {
    const folder = realpathSync(join(INSTALLED, name))
    const manifest = readFileSync(join(folder, 'package.json'), 'utf8')
    const { bin } = JSON.parse(manifest) as { bin: string | Record<string, string> }
    symlinkSync(folder, join(modules, name))
    symlinkSync(join(folder, typeof bin === 'string' ? bin : (bin[name] ?? '')), join(modules, '.bin', name))
  }
}
