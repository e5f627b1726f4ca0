import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { GOCACHE } from './packages/scripts/go-cache.mjs'

const TEMPORAL = ['packages/temporal/test/**/*.test.ts']

/** These need a harness, Chromium, LibreOffice or the npm registry. */
const END_TO_END = [
  'packages/{e2e,scripts}/test/**/*.test.ts',
  'packages/report/test/html.test.ts',
  'packages/{cli,documents}/test/documents.test.ts',
]

/** These start many processes, or wait on real ones. */
const LONG = [
  'packages/cli/test/{background,crash,done,done-*,hook,hook-*,limits,load,run,undo}.test.ts',
  'packages/runtime/test/{repositories,runners}/**/*.test.ts',
  'packages/runtime/test/{apply,apply-commits,damage,gates,processes,strict-sandbox,test-clock,writing}.test.ts',
  'playbooks/test/{done,implement,proof}/**/*.test.ts',
  'playbooks/test/since/{dismissals,repros,reuse,states}.test.ts',
  'playbooks/test/{gate,gate-property,negative-path,root-entry}.test.ts',
]

const LONGEST = /\/test\/(?:install|manual|done|implement)\/|\/harness\/(?:faults|conformance|stop-hook)\./

/** A file that takes minutes must not start last, and run on with the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1)
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b))
  }
}

export default defineConfig({
  test: {
    root: import.meta.dirname,
    // Tests start real processes on what may be two busy cores, so the deadline only catches hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Many tests wait on a child or a timer, which leaves a core free for another.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    maxConcurrency: 3,
    unstubEnvs: true,
    sequence: { sequencer: LongestFirst },
    // Loading the runtime takes longer than many files' tests, so where `isolate` is off a worker loads it once.
    projects: [
      { extends: true, test: { name: 'e2e', include: END_TO_END } },
      {
        extends: true,
        test: {
          name: 'long',
          include: LONG,
          isolate: false,
          env: { GOCACHE },
          globalSetup: 'packages/scripts/go-cache.mjs',
        },
      },
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{packages/*,playbooks}/test/**/*.test.ts'],
          exclude: [...END_TO_END, ...LONG, ...TEMPORAL],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'temporal', include: TEMPORAL } },
    ],
  },
})
