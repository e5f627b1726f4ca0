import { defineConfig, type UserConfig } from 'tsdown'
import { lazyBuiltins } from '../scripts/tsdown.builtins.ts'
import { splitByEntries } from '../scripts/tsdown.chunks.ts'
import { notices } from '../scripts/tsdown.notices.ts'
import { onDemand, threads } from '../scripts/tsdown.on-demand.ts'
import { pdf } from '../scripts/tsdown.pdf.ts'

// Everything is bundled, so that the CLI starts quickly and installs nothing else.
// The files under provided/ serve playbooks that have no node_modules, and are the root package's SDK.
export const config: UserConfig = {
  entry: ['src/main.ts', 'src/provided/*.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: false,
  // Less to read at each start. Names stay, so that a stack trace still means something.
  minify: { compress: true, mangle: false },
  deps: { alwaysBundle: [/^(?!@conductor\/temporal)/], onlyBundle: false },
  // Its default build hides its `require` calls from bundlers.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // web-tree-sitter's loader can evaluate code that a grammar embeds. Ours embed none.
  checks: { eval: false },
  plugins: [lazyBuiltins(), onDemand(), threads(), pdf(), notices()],
}

const QUICK_TO_START = ['main', 'commands/done', 'hook/turn', 'commands/status', 'commands/run', 'provided/contract']

export default defineConfig(() =>
  splitByEntries(config, [...QUICK_TO_START.map((name) => `src/${name}.ts`), '../documents/src/reader.ts']),
)
