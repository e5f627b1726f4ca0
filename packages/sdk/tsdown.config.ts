import { realpathSync } from 'node:fs'
import { defineConfig, type Rolldown } from 'tsdown'
import { notices } from '../scripts/tsdown.notices.ts'
import { onDemand } from '../scripts/tsdown.on-demand.ts'
import { pdf } from '../scripts/tsdown.pdf.ts'
import manifest from './package.json' with { type: 'json' }

const libraries = Object.keys(manifest.devDependencies)
const built = (name: string, extension: string): string =>
  realpathSync(`${import.meta.dirname}/node_modules/${name}/dist/index${extension}`)

const entries = (suffix: string, extension: string): Record<string, string> =>
  Object.fromEntries(libraries.map((name) => [name.replace('@conductor/', '') + suffix, built(name, extension)]))

/** In the workspace the libraries export their source. This bundle is made of what they ship. */
const useBuilt = (extension: string): Rolldown.Plugin => ({
  name: 'use-built',
  resolveId: { order: 'pre', handler: (id) => (libraries.includes(id) ? built(id, extension) : null) },
})

// zod stays outside, so that users' schemas and ours have the same types.
export default defineConfig([
  {
    entry: entries('', '.js'),
    fixedExtension: false,
    dts: false,
    deps: { neverBundle: ['zod'], onlyBundle: false },
    plugins: [useBuilt('.js'), onDemand(), pdf(), notices()],
    copy: ['node_modules/@conductor/contract/contract.schema.json'],
  },
  {
    entry: entries('.d', '.d.ts'),
    fixedExtension: false,
    dts: { dtsOnly: true, generator: 'oxc' },
    deps: { neverBundle: ['zod', /^effect/], onlyBundle: [] },
    inputOptions: (options) => ({ ...options, plugins: [useBuilt('.d.ts'), options.plugins] }),
    treeshake: { moduleSideEffects: false },
  },
])
