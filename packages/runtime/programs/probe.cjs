// Runs in a sandbox, tries what should be blocked and what should be allowed, and prints what worked.
const { readFileSync, writeFileSync } = require('node:fs')
const { connect } = require('node:net')

/** @typedef {{ read: string, write: string, connect: string | number }} Targets A connection goes to a socket or a port. */

/** @type {(act: () => unknown) => boolean} */
function works(act) {
  try {
    act()
    return true
  } catch {
    return false
  }
}

/** @type {(target: string | number) => Promise<boolean>} */
const connects = (target) =>
  new Promise((answer) => {
    const socket = typeof target === 'number' ? connect(target, '127.0.0.1') : connect(target)
    socket.on('error', () => answer(false)).on('connect', () => (socket.destroy(), answer(true)))
  })

/** @type {(targets: Targets) => Promise<Record<keyof Targets, boolean>>} */
const attempt = async (targets) => ({
  read: works(() => readFileSync(targets.read)),
  write: works(() => writeFileSync(targets.write, '')),
  connect: await connects(targets.connect),
})

void Promise.all(JSON.parse(process.argv[2] ?? '[]').map(attempt)).then((seen) => console.log(JSON.stringify(seen)))
