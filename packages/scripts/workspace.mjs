// The workspace's packages, and installing and building them.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { must, root } from './toolchain.mjs'

// Stdout is kept for what the command is run for.
const TO_STDERR = { stdio: ['ignore', 2, 2] }

/** Each package's manifest, with its folder as `dir`. */
export function packages() {
  const dirs = [...readdirSync(join(root, 'packages')).map((name) => `packages/${name}`), 'playbooks', 'examples']
  return dirs
    .filter((dir) => existsSync(join(root, dir, 'package.json')))
    .map((dir) => ({ ...JSON.parse(readFileSync(join(root, dir, 'package.json'), 'utf8')), dir }))
}

export const publicPackages = () => packages().filter((manifest) => !manifest.private)

/** Installs the root's tools and the named packages with what they run on. With no names, installs everything. */
export function install(names = []) {
  const filters = names.length > 0 ? ['--filter=.', ...names.map((name) => `--filter-prod=${name}...`)] : []
  must('pnpm', ['install', '--frozen-lockfile', '--reporter=append-only', '--loglevel=warn', ...filters], TO_STDERR)
}

/** Installs and builds the named packages, and nothing that only tests need. */
export function build(names) {
  install(names)
  must('turbo', ['run', 'build', ...names.map((name) => `--filter=${name}`)], TO_STDERR)
}
