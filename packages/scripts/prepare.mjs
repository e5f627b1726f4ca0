// Builds what the root package ships: as `prepack` for `npm pack`, and as `postprepare` in the clone that npm makes for
// an install from git. As `prepare` it would count as an install script of the built package, which needs none.
import { basename } from 'node:path'
import { addAliases, removeAliases } from './pack-aliases.mjs'
import { root, useToolchain } from './toolchain.mjs'
import { build } from './workspace.mjs'

const event = process.env.npm_lifecycle_event

// pnpm runs it too, after each install in the workspace.
if (basename(process.env.npm_execpath ?? '').startsWith('npm')) {
  // Also before a build, in case a pack was interrupted: they are not in the lockfile.
  removeAliases(root)
  if (event !== 'postpack') {
    useToolchain()
    build(['@conductor/cli', '@conductor/sdk'])
  }
  if (event === 'prepack') addAliases(root)
}
