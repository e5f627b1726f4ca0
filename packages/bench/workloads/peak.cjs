// Preloaded into every measured Node process: reports its own peak resident memory, in KiB, on descriptor 3.
const { readFileSync, writeSync } = require('node:fs')

process.on('exit', () => writeSync(3, /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]))
