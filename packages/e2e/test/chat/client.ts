// `conductor mcp` behind the official client, with a person who fills in its forms.
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished } from 'vitest'
import { root } from '../../../scripts/toolchain.mjs'
import { folder } from './story.ts'

export const CLI = join(root, 'packages/cli/bin/conductor.js')

export const DECLINE = { action: 'decline' }
export const picks = (option?: string, note?: string) => ({
  action: 'accept',
  content: { ...(option && { option }), ...(note && { note }) },
})

/** A workspace whose config has scripted agents, which report 110 tokens an attempt. */
export function workspace(files = {}, more = '') {
  const from = (file: string) => JSON.stringify(join(root, 'packages/testing/src', file))
  const config = `
    import { scriptedAgent } from ${from('scripted-agent.ts')}
    import { scriptedReviewer } from ${from('scripted-reviewer.ts')}
    const agent = scriptedAgent({ answer: { status: 'done', summary: 'Read the plan.', findings: [] } })
    export default { agent, reviewer: scriptedReviewer(), ${more} }`
  return folder({ 'conductor.config.mts': config, ...files })
}

/** `answers` is what the person does with each form in turn. When it runs out, they decline. With `revision`, the client speaks no other. */
export async function connect(cwd: string, { flags = [], forms = true, env = {}, revision = '' } = {}) {
  const client = new Client(
    { name: 'test', version: '1' },
    {
      capabilities: forms ? { elicitation: { form: {} } } : {},
      ...(revision && { versionNegotiation: { mode: { pin: revision } } }),
    },
  )
  const shown = []
  const answers = []
  if (forms)
    client.setRequestHandler('elicitation/create', ({ params }) => (shown.push(params), answers.shift() ?? DECLINE))
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...flags], cwd, env, stderr: 'ignore' }),
  )
  onTestFinished(() => client.close())
  async function call(name: string, input: object = {}) {
    const { content, isError } = await client.callTool(
      { name: `conductor_${name}`, arguments: input },
      { timeout: 150_000 },
    )
    return `${isError ? 'ERROR ' : ''}${content[0].text}`
  }
  return { client, call, shown, answers }
}
