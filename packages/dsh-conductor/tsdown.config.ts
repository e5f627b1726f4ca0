import { join } from 'node:path'
import { defineConfig } from 'tsdown'
import { config as cli } from '../cli/tsdown.config.ts'
import { notices } from '../scripts/tsdown.notices.ts'
import { onDemand, threads } from '../scripts/tsdown.on-demand.ts'
import { pdf } from '../scripts/tsdown.pdf.ts'

// The plugin, and beside it the CLI that owns its runs.
export default defineConfig([
  { ...cli, entry: ['src/index.ts'], plugins: [onDemand(), threads(), pdf(), notices()] },
  { ...cli, cwd: join(import.meta.dirname, '../cli'), outDir: join(import.meta.dirname, 'dist/cli'), clean: false },
])
