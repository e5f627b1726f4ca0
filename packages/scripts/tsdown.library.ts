// How every library is built: one module and one declaration file for each TypeScript entry in its `exports`.
import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'

const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Record<string, string> }
const entries = Object.entries(exports).filter(([, file]) => file.endsWith('.ts'))

export default defineConfig({
  cwd: process.cwd(),
  entry: Object.fromEntries(entries.map(([name, file]) => [name === '.' ? 'index' : name.slice(2), file])),
  platform: 'node',
  fixedExtension: false,
  dts: true,
  // A library bundles nothing, so an import that its package.json does not declare fails the build.
  deps: { onlyBundle: [] },
  logLevel: 'warn',
})
