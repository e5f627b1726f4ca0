// Gives the other scripts the pinned pnpm, and a recent Node when the one running is too old. Runs on Node 20.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..')

const NODE_VERSION = '24.21.0'

/** Runs a program to its end and returns its exit code. */
export function exec(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) console.error(`Could not start ${program}: ${error.message}`)
  return status ?? 1
}

/** Like `exec`, but a failure ends this process with the same code. */
export function must(program, args, options) {
  const status = exec(program, args, options)
  if (status !== 0) process.exit(status)
}

/** Fetches the tools into `.tools` once, and puts them first on PATH. */
export function useToolchain() {
  const { platform, arch, env } = process
  if (platform === 'win32') {
    console.error('On Windows, Conductor runs through WSL. Clone it and run this command there.')
    process.exit(1)
  }
  const [major, minor] = process.versions.node.split('.').map(Number)
  const version = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@')[1]
  const folders = [fetchTool(`@pnpm/exe.${platform}-${arch}`, version), join(root, 'node_modules', '.bin')]
  if (major < 22 || (major === 22 && minor < 19)) {
    const node = `node-${platform === 'darwin' && arch === 'arm64' ? 'bin-' : ''}${platform}-${arch}`
    folders.unshift(join(fetchTool(node, NODE_VERSION), 'bin'))
  }
  env.PATH = [...folders, env.PATH].join(delimiter)
  env.TURBO_TELEMETRY_DISABLED = '1'
}

/** Returns the folder of the package. */
function fetchTool(name, version) {
  const dir = join(root, '.tools', `${name.replace('@', '').replace('/', '-')}-${version}`)
  if (!existsSync(join(dir, 'done'))) {
    console.error(`Fetching ${name} ${version} into .tools`)
    const flags = ['--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--loglevel=error']
    must('npm', ['install', ...flags, `${name}@${version}`], { stdio: ['ignore', 'ignore', 2] })
    writeFileSync(join(dir, 'done'), '')
  }
  return join(dir, 'node_modules', name)
}
