// Preloaded: prints the longest time for which the event loop did not turn.
const { writeSync } = require('node:fs')
const { monitorEventLoopDelay } = require('node:perf_hooks')

const delays = monitorEventLoopDelay({ resolution: 5 })
delays.enable()
process.on('exit', () => writeSync(2, `\nLongest stall: ${Math.round(delays.max / 1e6)}\n`))
