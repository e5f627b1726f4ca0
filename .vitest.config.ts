import { defineConfig } from 'vitest/config'

// Tests start real processes on what may be two busy cores, so the deadline only catches hangs.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['packages/*/test/**/*.test.ts', 'playbooks/test/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
})
