// Writes a tiny package for each `@conductor/NAME`, which hands on what the root package has under that name.
// packages/scripts/pack-aliases.mjs says how they reach a project.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import own from './package.json' with { type: 'json' }

export function writeAliases(libraries: readonly string[]): void {
  const dist = join(import.meta.dirname, 'dist')
  for (const name of libraries) {
    const entry = name.replace('@conductor/', '')
    const folder = join(dist, 'aliases', entry)
    const manifest = { name, version: own.version, type: 'module', main: 'index.js' }
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
    writeFileSync(join(folder, 'index.js'), `export * from '../../../../cli/dist/provided/${entry}.js'\n`)
    writeFileSync(join(folder, 'index.d.ts'), `export * from '../../${entry}.js'\n`)
  }
}
