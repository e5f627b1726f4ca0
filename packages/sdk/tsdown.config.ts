import { realpathSync } from 'node:fs'
import { defineConfig, type Rolldown } from 'tsdown'
import { writeAliases } from './aliases.ts'
import manifest from './package.json' with { type: 'json' }

const libraries = Object.keys(manifest.devDependencies)

/** From `@conductor/NAME` or `@conductor/NAME/ENTRY`. */
function declarationsOf(id: string): string {
  const [scope, name, ...entry] = id.split('/')
  return realpathSync(`${import.meta.dirname}/node_modules/${scope}/${name}/dist/${entry.join('/') || 'index'}.d.ts`)
}

/** In the workspace the libraries export their source. This bundle is made of what they ship. */
const useBuilt: Rolldown.Plugin = {
  name: 'use-built',
  resolveId: { order: 'pre', handler: (id) => (id.startsWith('@conductor/') ? declarationsOf(id) : null) },
}

// Only types: the code is in the CLI's bundle, so that it is installed once.
export default defineConfig({
  entry: Object.fromEntries(libraries.map((name) => [`${name.replace('@conductor/', '')}.d`, declarationsOf(name)])),
  fixedExtension: false,
  dts: { dtsOnly: true, generator: 'oxc' },
  // zod stays outside, so that users' schemas and ours have the same types.
  deps: { neverBundle: ['zod', /^effect/], onlyBundle: [] },
  inputOptions: (options) => ({ ...options, plugins: [useBuilt, options.plugins] }),
  treeshake: { moduleSideEffects: false },
  hooks: { 'build:done': () => writeAliases(libraries) },
  copy: [{ from: 'node_modules/@conductor/contract/contract.schema.json', to: 'dist/aliases/contract' }],
})
