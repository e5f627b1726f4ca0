// `npm run pnpm -- ARGS`: the pinned pnpm, on a recent Node.
import { exec, useToolchain } from './toolchain.mjs'

useToolchain()
process.exit(exec('pnpm', process.argv.slice(2)))
