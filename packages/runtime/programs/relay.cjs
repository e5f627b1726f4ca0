// Runs in a sandbox that has no network, and starts a program once it listens for that program's connections.
// Clients bypass a proxy for loopback addresses, so each of those gets a listener too, which asks the proxy for a tunnel.
const { spawn } = require('node:child_process')
const { request } = require('node:http')
const { connect, createServer } = require('node:net')
const { constants } = require('node:os')

/** @typedef {import('node:stream').Duplex} Socket */
/** @typedef {{ host: string, port: number, target?: string }} Route With no target, it leads to the proxy itself. */

const [socketPath = '', routes = '[]', program = '', ...args] = process.argv.slice(2)

/** @type {(client: Socket, server: Socket) => void} */
function join(client, server) {
  client.on('error', () => server.destroy()).pipe(server)
  server.on('error', () => client.destroy()).pipe(client)
}

/** The proxy's answers that are still to come. It must hear of each connection before this program ends. */
const pending = new Set()

/** @type {(client: Socket, target: string) => void} */
function tunnel(client, target) {
  client.on('error', () => {})
  const asking = request({ socketPath, method: 'CONNECT', path: target })
  const answered = new Promise((done) => asking.on('close', done))
  pending.add(answered)
  void answered.then(() => pending.delete(answered))
  asking
    .on('connect', ({ statusCode }, server, head) => {
      if (statusCode !== 200) return void client.destroy()
      client.write(head)
      join(client, server)
    })
    .on('error', () => client.destroy())
    .end()
}

/** @type {(route: Route) => Promise<unknown>} */
const listen = ({ host, port, target }) =>
  new Promise((ready) => {
    createServer((client) => (target ? tunnel(client, target) : join(client, connect(socketPath))))
      .on('error', ready)
      .listen(port, host, () => ready(undefined))
  })

function start() {
  const env = { ...process.env, ...(process.env.HTTPS_PROXY && { NODE_USE_ENV_PROXY: '1' }) }
  spawn(program, args, { stdio: 'inherit', env })
    .on('error', (error) => {
      // As bubblewrap itself says it.
      console.error(`bwrap: execvp ${program}: ${error.message}`)
      process.exit(1)
    })
    .on('exit', (code, signal) => {
      const end = () => process.exit(signal ? 128 + constants.signals[signal] : code)
      setTimeout(end, 1000)
      setImmediate(() => void Promise.all(pending).then(end))
    })
}

void Promise.all(JSON.parse(routes).map(listen)).then(start)
