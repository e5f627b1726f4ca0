import { defineConfig } from 'tsdown'
import library from '../scripts/tsdown.library.ts'

// The poller runs in a thread, so it needs a file of its own although nothing exports it.
export default defineConfig({
  ...library,
  entry: { ...(library.entry as Record<string, string>), poller: 'src/worker/poller.ts' },
})
