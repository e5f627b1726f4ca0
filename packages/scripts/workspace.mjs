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

/** Installs the root's tools and the named packages. With no names, installs everything. */
export function install(names = []) {
  const filters = names.length > 0 ? ['.', ...withDependencies(names)].map((name) => `--filter=${name}`) : []
  if (!existsSync(join(root, 'node_modules'))) console.error('Installing packages. The first time can take a minute.')
  const quiet = ['--reporter=append-only', '--loglevel=warn']
  must('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts', ...quiet, ...filters], TO_STDERR)
}

// Hundreds of megabytes that no other package's build needs.
const ONLY_BY_NAME = new Set(['@conductor/harnesses', '@conductor/temporal'])

/** Development dependencies count too, because bundles list what they hold there. */
function withDependencies(names) {
  const manifests = new Map(packages().map((manifest) => [manifest.name, manifest]))
  const found = new Set(names)
  for (const name of found) {
    const { dependencies, devDependencies } = manifests.get(name)
    for (const needed of Object.keys({ ...dependencies, ...devDependencies })) {
      if (manifests.has(needed) && !ONLY_BY_NAME.has(needed)) found.add(needed)
    }
  }
  return [...found]
}

/** Installs and builds the named packages, and nothing that only tests need. */
export function build(names) {
  install(names)
  must('turbo', ['run', 'build', ...names.map((name) => `--filter=${name}`)], TO_STDERR)
}
