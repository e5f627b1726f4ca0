// npm runs this for `npm pack`, and when it installs the repository from git. It builds what the root package ships.
import { basename } from 'node:path'
import { useToolchain } from './toolchain.mjs'
import { build } from './workspace.mjs'

// pnpm runs it too, after each install in the workspace.
if (basename(process.env.npm_execpath ?? '').startsWith('npm')) {
  useToolchain()
  build(['@conductor/cli', '@conductor/sdk'])
}
