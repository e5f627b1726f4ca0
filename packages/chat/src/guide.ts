// What the main agent is taught.
import { playbooks } from '@conductor/playbooks'
import { z } from 'zod'

export const EXAMPLE = {
  name: 'plan-review',
  goal: 'Review the launch plan.',
  sources: ['docs/plan.md'],
  lanes: { compliance: 'Legal and privacy duties', schedule: 'Dates, dependencies, slack' },
  deliver: { findings: true },
  evidence: { kind: 'quote' },
  accept: ['Every finding proposes a concrete change'],
  reject: [{ kind: 'missingPath' }, { kind: 'lineOutOfRange' }],
  review: {},
}

export const INSTRUCTIONS = `Conductor hands reviews, audits and fixes to background agents, and reports only what it could check. \
Start a run with conductor_delegate, and repeat the line that it returns to the user. When you report a run, give the top \
findings with their file and line, what the reviewer lowered or disputed, and what failed and why. A run that did not pass \
is never a clean review. Decisions and approvals are the user's alone: never answer one, by a shell command or otherwise.`

const shipped = Object.entries(playbooks).map(([name, { description, input }]) => {
  const { properties = {}, required = [] } = input ? z.toJSONSchema(input, { io: 'input' }) : {}
  const fields = Object.entries(properties).map(([field, schema]) => {
    const { type, description: about } = schema as { type?: string; description?: string }
    return `  - ${field} (${type === 'array' ? 'list' : type}${required.includes(field) ? ', required' : ''}): ${about}`
  })
  return [`- \`${name}\`: ${description}.`, ...fields].join('\n')
})

export const GUIDE = `# Writing a Conductor contract

Use a shipped playbook if one fits. Otherwise give conductor_delegate a contract:

\`\`\`json
${JSON.stringify(EXAMPLE)}
\`\`\`

- Lanes do not see this chat. Put the purpose in \`goal\`, and the user's limits in \`constraints\` (a list of prose).
- \`sources\` are all that lanes see and may cite: files, folders or globs in the workspace, or {"diff":"main"}. Keep them few.
- Give each lane one question that no other lane has. Lanes run in parallel, and each one is paid for.
- \`deliver\` takes \`findings\`, \`output\` (a JSON Schema), \`artifacts\` (file names) or \`patch\` ({"write":["src/**"],"protect":["test/**"]}).
- \`evidence\` is {"kind":"quote"}, or {"kind":"none","reason":"…"} when no findings are delivered.
- With {"kind":"quote","reproduce":true}, findings in code may come with a failing test and a fix, which Conductor runs.
- \`accept\` holds criteria that can fail: prose, which needs \`review\`, or {"kind":"command","name":"tests","command":"npm test"}.
- \`reject\` proves that the gates work, and findings need at least one: missingPath, lineOutOfRange, wrongQuote, missingResult.
- Without \`review\`, every finding stays unverified.
- \`decisions\` are put to the user at the end: {"next":{"question":"…","options":{"fix":"…","wait":"…"}}}.
- Leave out \`budget\` and \`agent\` unless the user named them. Their own cap and agent then apply.
- Commands, patches, linked files, programs as agents, default answers and budgets above the cap wait for the user's yes. After a no, do not look for another way.

## Shipped playbooks and their input

${shipped.join('\n')}
`
