import { offline } from '@conductor/adapter-offline'
import { reviewPanel } from '@conductor/playbooks'
import { run } from '@conductor/runtime'

const outcome = await run(reviewPanel, {
  input: { files: process.argv.slice(2) },
  agent: offline(),
  onEvent(event) {
    if (event.type === 'lane') console.error(`${event.lane}: ${event.status}`)
  },
})

// The type has no `findings` until the status says that the run was sound.
if (outcome.status === 'passed' || outcome.status === 'flagged') {
  for (const { severity, verdict, claim, evidence } of outcome.findings)
    console.log(`${evidence[0]?.path}:${evidence[0]?.lineStart} ${severity}, ${verdict}: ${claim}`)
} else {
  console.error(outcome.status === 'failed' ? outcome.failure.message : `Run ${outcome.run} is ${outcome.status}.`)
  process.exitCode = 1
}
