// How every library is built: one module and one declaration file for each TypeScript entry in its `exports`.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig, type Rolldown } from 'tsdown'
import { notices } from './tsdown.notices.ts'
import { threads } from './tsdown.on-demand.ts'
import { pdf } from './tsdown.pdf.ts'

const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Record<string, string> }
const entries = Object.entries(exports).filter(([, file]) => file.endsWith('.ts'))

/** The types of the private `done` show in those of its users, and the compiler declares only one package at a time. */
const builtTypes: Rolldown.Plugin = {
  name: 'built-types',
  resolveId: {
    order: 'pre',
    handler: (id, importer) =>
      id === '@conductor/done' && importer?.endsWith('.d.ts')
        ? join(import.meta.dirname, '../done/dist/index.d.ts')
        : null,
  },
}

export default defineConfig({
  cwd: process.cwd(),
  entry: Object.fromEntries(entries.map(([name, file]) => [name === '.' ? 'index' : name.slice(2), file])),
  platform: 'node',
  fixedExtension: false,
  // A thread from a private package is an entry too, but has no types to give.
  dts: { entry: ['**', '!../**'] },
  // A library bundles only the workspace's private packages. Any other import must be among its dependencies, and
  // so must what those packages import, or the build fails.
  deps: { onlyBundle: [] },
  plugins: [threads(), pdf(), notices()],
  inputOptions: (options) => ({ ...options, plugins: [builtTypes, options.plugins] }),
  logLevel: 'warn',
})
