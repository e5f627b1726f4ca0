import { type AnyMessage, type Stream } from '@agentclientprotocol/sdk'
import type { Exit, Host, SpawnRequest } from '@conductor/contract'

type Stdin = Parameters<NonNullable<SpawnRequest['onStart']>>[0]

export interface AgentProcess {
  /** One JSON-RPC message to a line, each way. It ends when the process does. */
  readonly stream: Stream
  readonly exit: Promise<Exit>
  /** Closes stdin, which asks an ACP agent to exit. */
  close(): Promise<void>
}

export function startAgent(host: Host, request: SpawnRequest): AgentProcess {
  const stdin = Promise.withResolvers<Stdin | undefined>()
  const incoming = new TransformStream<AnyMessage, AnyMessage>()
  const writer = incoming.writable.getWriter()
  // Once the connection has closed, nobody reads.
  const ignore = (): void => {}

  const exit = host
    .spawn({
      ...request,
      onStart: stdin.resolve,
      onLine(line) {
        const message = parseMessage(line)
        if (message) writer.write(message).catch(ignore)
      },
    })
    .finally(() => {
      stdin.resolve(undefined)
      writer.close().catch(ignore)
    })
  const writable = new WritableStream<AnyMessage>({
    write: async (message) => (await stdin.promise)?.write(`${JSON.stringify(message)}\n`),
  })
  return { stream: { readable: incoming.readable, writable }, exit, close: async () => (await stdin.promise)?.end() }
}

/** Some agents also print plain logs on stdout. */
function parseMessage(line: string): AnyMessage | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return typeof value === 'object' && value !== null && 'jsonrpc' in value ? (value as AnyMessage) : undefined
  } catch {
    return undefined
  }
}
