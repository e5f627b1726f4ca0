import { expect } from 'vitest'
import { launch } from './cli.ts'

/** Calls the hook as a harness does, and gives its answer. */
export async function call(cwd, action, { flags = [], env = {}, ...more } = {}) {
  const input = JSON.stringify({ session_id: 'one', cwd, ...more })
  const { code, stdout } = await launch(cwd, ['hook', action, ...flags], { input, env }).ended
  expect(code).toBe(0)
  return stdout ? JSON.parse(stdout) : 'may stop'
}
