// Programs that the tests need, and that Debian lacks. Runs on Node 20.
import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { exec, root } from './toolchain.mjs'

const onPath = (program) => spawnSync('sh', ['-c', 'command -v "$1"', 'sh', program]).status === 0

/** Puts `program` on PATH, from conda-forge's package `name` if there is none. Says whether there is one. */
export function useCondaProgram({ program, name, version }) {
  if (onPath(program)) return true
  const dir = join(root, '.tools', `${name}-${version}`)
  if (!existsSync(join(dir, 'done')) && onPath('micromamba')) {
    console.error(`Fetching ${name} ${version} into .tools`)
    const args = ['create', '-y', '-q', '-p', dir, '--override-channels', '-c', 'conda-forge']
    if (exec('micromamba', [...args, `${name}=${version}`], { stdio: ['ignore', 2, 2] }) === 0)
      writeFileSync(join(dir, 'done'), '')
  }
  if (!existsSync(join(dir, 'done'))) {
    console.error(
      `This needs \`${program}\` ${version} or later on PATH. ` +
        `Or install micromamba, and this command fetches conda-forge's ${name} into .tools.`,
    )
    return false
  }
  process.env.PATH = [process.env.PATH, join(dir, 'bin')].join(delimiter)
  return true
}

export const useActionlint = () => useCondaProgram({ program: 'actionlint', name: 'actionlint', version: '1.7.12' })
