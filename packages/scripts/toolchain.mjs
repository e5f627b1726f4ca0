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
  const [major, minor] = process.versions.node.split('.').map(Number)
  const pnpm = `@pnpm/exe.${platform}-${arch}`
  const version = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@')[1]
  const nodePackage = `node-${platform === 'darwin' && arch === 'arm64' ? 'bin-' : ''}${platform}-${arch}`
  const node = major > 22 || (major === 22 && minor >= 19) ? [] : [`${nodePackage}@${NODE_VERSION}`]
  const dir = join(root, '.tools', [version, ...node].join('+'))
  if (!existsSync(join(dir, 'done'))) {
    const flags = ['--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--loglevel=error']
    must('npm', ['install', ...flags, `${pnpm}@${version}`, ...node], { stdio: ['ignore', 2, 2] })
    writeFileSync(join(dir, 'done'), '')
  }
  const modules = join(dir, 'node_modules')
  const tools = join(root, 'node_modules', '.bin')
  env.PATH = [join(modules, pnpm), join(modules, '.bin'), tools, env.PATH].join(delimiter)
  env.TURBO_TELEMETRY_DISABLED = '1'
}
