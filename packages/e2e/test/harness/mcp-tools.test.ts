import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { harnessEnv } from '@conductor/harnesses'
import { scriptedModel } from '@conductor/testing'
import { expect, onTestFinished, test } from 'vitest'

const server = { command: process.execPath, args: [join(import.meta.dirname, 'fixtures/echo-server.mjs')] }
const inToml = `{command=${JSON.stringify(server.command)},args=${JSON.stringify(server.args)},required=true,default_tools_approval_mode="approve"}`

test.each([
  ['codex', ['exec', '--skip-git-repo-check', '-c', `mcp_servers.demo=${inToml}`, 'Call the tool.']],
  [
    'claude',
    [
      '-p',
      'Call the tool.',
      '--mcp-config',
      JSON.stringify({ mcpServers: { demo: server } }),
      '--allowedTools',
      'mcp__demo__echo',
    ],
  ],
])('the scripted model calls an MCP tool through %s', async (program, args) => {
  const home = mkdtempSync(join(tmpdir(), 'conductor-mcp-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  const model = await scriptedModel([{ call: 'mcp__demo__echo', input: { text: 'ping' } }, { answer: 'Called.' }])
  const running = promisify(execFile)(program, args, { cwd: home, env: harnessEnv({ home, modelUrl: model.url }) })
  running.child.stdin?.end()
  const { stdout } = await running.finally(model.close)
  expect(stdout.trim()).toBe('Called.')
  expect(model.requests.at(-1)?.results).toEqual([expect.stringContaining('echo: ping')])
})
