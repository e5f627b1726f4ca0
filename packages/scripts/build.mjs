// `npm run build`: builds every public package.
import { useToolchain } from './toolchain.mjs'
import { build, publicPackages } from './workspace.mjs'

useToolchain()
build(publicPackages().map(({ name }) => name))
