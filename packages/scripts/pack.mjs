// `npm run pack [-- FOLDER]`: writes the tarball of every public package, by default to .packs/.
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { must, root, useToolchain } from './toolchain.mjs'
import { build, publicPackages } from './workspace.mjs'

const [folder] = process.argv.slice(2)
const destination = folder ? resolve(process.env.INIT_CWD ?? '.', folder) : join(root, '.packs')
const names = publicPackages().map(({ name }) => name)

useToolchain()
build(names)
// A tarball of an older version would be installed along with the new ones.
if (!folder) rmSync(destination, { recursive: true, force: true })
mkdirSync(destination, { recursive: true })
const filters = names.map((name) => `--filter=${name}`)
must('pnpm', ['pack', '--recursive', ...filters, '--pack-destination', destination], { stdio: ['ignore', 'ignore', 2] })
for (const file of readdirSync(destination)) if (file.endsWith('.tgz')) console.log(join(destination, file))
