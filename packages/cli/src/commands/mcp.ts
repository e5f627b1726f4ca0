// The chat's operations as an MCP server on stdio.
import { type Answer, callTool, type Card, Chat, DEFAULT_CAP, GUIDE, INSTRUCTIONS } from '@conductor/chat'
import { messageOf, type Tool, TOOLS } from '@conductor/chat'
import type { Language } from '@conductor/contract'
import { isInsideLane } from '@conductor/runtime/internal/executor'
import { type CallToolResult, Server } from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import manifest from '../../package.json' with { type: 'json' }
import type { Args } from '../flags.ts'
import { configChoice, loadConfig } from '../load/config.ts'
import { readAnswer, writeForm } from '../mcp/form.ts'
import { RoundTrips } from '../mcp/round-trips.ts'
import { printJson, say } from '../terminal/output.ts'

/** How long a form may stay open. */
const PATIENCE_MS = 24 * 3_600_000

const HOW_TO_FOLLOW =
  'Read conductor_guide before you write a contract. Nothing wakes you when a run ends: call conductor_status, with `wait` if the user is waiting. It also shows the user their decisions.'

const guide: Tool = {
  name: 'conductor_guide',
  description: 'How to write a good contract, and the input of each shipped playbook.',
  parameters: { type: 'object' },
  readOnly: true,
  call: async () => ({ text: GUIDE }),
}

export async function mcp(args: Args): Promise<number> {
  if (args.on('settings')) {
    const { lang = null, chat } = await loadConfig(configChoice(args))
    const given = Object.entries(chat?.cap ?? {}).filter(([, value]) => value !== undefined)
    return printJson({ lang, cap: { ...DEFAULT_CAP, ...Object.fromEntries(given) } })
  }
  const calls = new Set<Promise<unknown>>()
  const roundTrips = new RoundTrips()
  const transport = new StdioServerTransport()
  serveStdio(({ era }) => createServer(args, calls, era === 'modern' ? roundTrips : undefined), { transport })
  await new Promise<void>((resolve) => {
    const { onclose } = transport
    transport.onclose = () => {
      onclose?.()
      resolve()
    }
  })
  await roundTrips.dismissForms()
  // A run that is being started must still be noted as this workspace's to follow.
  await Promise.all(calls)
  return 0
}

/** `calls` holds those that are under way. Without `roundTrips`, it serves the revisions before 2026-07-28. */
function createServer(args: Args, calls: Set<Promise<unknown>>, roundTrips: RoundTrips | undefined): Server {
  // A lane may have inherited the user's MCP servers. It gets one with no tools.
  const tools = isInsideLane() ? [] : [...TOOLS, guide]
  const server = new Server(
    { name: 'conductor', version: manifest.version },
    { capabilities: { tools: {} }, ...(tools.length > 0 && { instructions: `${INSTRUCTIONS} ${HOW_TO_FOLLOW}` }) },
  )
  const chat = new Chat({
    cwd: process.cwd(),
    conversation: 'mcp',
    via: 'mcp',
    cli: process.argv[1] ?? '',
    flags: ['agent', 'reviewer', 'sandbox', 'pass-env', 'config'].flatMap((flag) =>
      args.off(flag) ? `--no-${flag}` : args.list(flag).map((one) => `--${flag}=${one}`),
    ),
    lang: args.text<Language>('lang'),
    ask: (card, signal) => (roundTrips ? roundTrips.ask(card) : elicit(server, card, signal)),
  })

  server.setRequestHandler('tools/list', () => ({
    tools: tools.map(({ name, description, parameters, readOnly }) => ({
      name,
      description,
      inputSchema: parameters,
      annotations: { readOnlyHint: readOnly },
    })),
  }))
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) return { content: [{ type: 'text', text: `There is no tool "${params.name}".` }], isError: true }
    const work = async (signal: AbortSignal): Promise<CallToolResult> => {
      const call = callTool(chat, tool, params.arguments, signal)
      calls.add(call)
      const { text, isError } = await call.finally(() => calls.delete(call))
      return { content: [{ type: 'text', text }], isError }
    }
    return roundTrips ? roundTrips.serve(mcpReq, work) : work(mcpReq.signal)
  })
  return server
}

/** A decline, a cancel and a client with no forms all leave the card open. */
async function elicit(server: Server, card: Card, signal: AbortSignal | undefined): Promise<Answer | undefined> {
  try {
    const options = { timeout: PATIENCE_MS, ...(signal && { signal }) }
    const { action, content } = await server.elicitInput(writeForm(card), options)
    return action === 'accept' ? readAnswer(card, content) : undefined
  } catch (error) {
    say(`No answer came from the form: ${messageOf(error)}`)
    return undefined
  }
}
