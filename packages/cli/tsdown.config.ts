import { defineConfig } from 'tsdown'
import { notices } from '../scripts/tsdown.notices.ts'

// Everything is bundled, so that the CLI starts quickly and installs nothing else.
export default defineConfig({
  entry: ['src/main.ts', 'src/provided/*.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: false,
  deps: { alwaysBundle: [/^(?!@conductor\/temporal)/], onlyBundle: false },
  plugins: [notices()],
})
