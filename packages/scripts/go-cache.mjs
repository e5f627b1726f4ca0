// With an empty build cache, `go test` compiles the standard library first, and each copy of a project throws that away.
// Copies can read the cache that they are given, so the tests get one that already holds it.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from './toolchain.mjs'

export const GOCACHE = join(root, '.tools', 'go-cache')

/** Vitest calls this before the tests. Without Go it does nothing, and the tests that need Go fail by themselves. */
export function setup() {
  const cwd = mkdtempSync(join(tmpdir(), 'conductor-go-'))
  writeFileSync(join(cwd, 'go.mod'), 'module warm\n')
  writeFileSync(join(cwd, 'warm_test.go'), 'package warm\nimport "testing"\nfunc TestWarm(t *testing.T) {}\n')
  spawnSync('go', ['test', './...'], { cwd, env: { ...process.env, GOCACHE }, stdio: 'ignore' })
  rmSync(cwd, { recursive: true })
}
