import type { Adapter, Task } from '@conductor/contract'
import { msg, type Reply, type Text } from '@conductor/contract/internal/text'
import { ownAdapter } from '@conductor/adapter/internal'
import { inspect } from './inspect.ts'
import { review } from './review.ts'

const FREE = { inputTokens: 0, outputTokens: 0, usd: 0 }

/** An agent made of fixed rules. It needs no model, key or network, and delivers findings and reviews only. */
export function offline(): Adapter {
  return ownAdapter({
    name: 'offline',
    probe: async () => ({
      installed: true,
      version: null,
      family: 'rules',
      continues: false,
      reportsTokens: true,
      reportsCost: true,
      confines: true,
      credential: msg`none: it is rules, not a model`,
    }),
    async run(task, host): Promise<Reply> {
      const lacking = task.role === 'lane' && beyondRules(task)
      if (lacking) {
        const message = msg`The offline agent is rules, not a model, and cannot ${lacking}. Use a model: --agent dsh, codex or claude.`
        return { status: 'failed', failure: { code: 'refused', message }, usage: FREE }
      }
      const answer = await (task.role === 'review' ? review : inspect)(task, host)
      return { status: 'answered', answer, usage: FREE }
    },
  })
}

function beyondRules({ access, expectedArtifacts, schema }: Task): Text | undefined {
  const fields = Object.keys(schema.properties ?? {})
  if (access === 'write') return msg`write a patch`
  if (expectedArtifacts.length > 0) return msg`write ${expectedArtifacts.join(', ')}`
  if (fields.includes('output')) return msg`fill in the output that this contract asks for`
  return fields.includes('findings') ? undefined : msg`deliver anything but findings`
}
