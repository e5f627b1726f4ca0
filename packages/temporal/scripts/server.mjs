// Finds the Temporal server that the tests and the benchmark run. Runs on Node 20.
import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { exec, root } from '../../scripts/toolchain.mjs'

const VERSION = '1.7.0'

const onPath = (program) => spawnSync('sh', ['-c', 'command -v "$1"', 'sh', program]).status === 0

/** Puts a `temporal` on PATH, from conda-forge if there is none. Says whether there is one. */
export function useServer() {
  if (onPath('temporal')) return true
  const dir = join(root, '.tools', `temporalio-cli-${VERSION}`)
  if (!existsSync(join(dir, 'done')) && onPath('micromamba')) {
    console.error(`Fetching temporalio-cli ${VERSION} into .tools`)
    const args = ['create', '-y', '-q', '-p', dir, '--override-channels', '-c', 'conda-forge']
    if (exec('micromamba', [...args, `temporalio-cli=${VERSION}`], { stdio: ['ignore', 2, 2] }) === 0)
      writeFileSync(join(dir, 'done'), '')
  }
  if (!existsSync(join(dir, 'done'))) {
    console.error(
      `This needs a Temporal server. Put Temporal's CLI, \`temporal\` ${VERSION} or later, on PATH. ` +
        "Or install micromamba, and this command fetches conda-forge's temporalio-cli into .tools.",
    )
    return false
  }
  process.env.PATH = [process.env.PATH, join(dir, 'bin')].join(delimiter)
  return true
}
