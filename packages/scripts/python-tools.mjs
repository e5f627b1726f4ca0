// uv and Poetry, from their makers' own packages. `conductor done` is tested on projects that use them. Runs on Node 20.
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { exec, root } from './toolchain.mjs'

const VERSIONS = { uv: '0.14.0', poetry: '2.5.4' }

/** Puts them on PATH, without the Python that they are installed in. If that fails, their tests do. */
export function usePythonTools() {
  const pins = Object.entries(VERSIONS).map(([name, version]) => `${name}==${version}`)
  const dir = join(root, '.tools', pins.join('+').replaceAll('==', '-'))
  const programs = join(dir, 'programs')
  process.env.PATH = [programs, process.env.PATH].join(delimiter)
  if (existsSync(programs)) return
  console.error('Fetching uv and Poetry into .tools')
  rmSync(dir, { recursive: true, force: true })
  const toStderr = { stdio: ['ignore', 2, 2] }
  if (exec('python3', ['-m', 'venv', dir], toStderr) !== 0) return
  if (exec(join(dir, 'bin/pip'), ['install', '--quiet', '--disable-pip-version-check', ...pins], toStderr) !== 0) return
  mkdirSync(programs)
  for (const name of Object.keys(VERSIONS)) symlinkSync(join('../bin', name), join(programs, name))
}
