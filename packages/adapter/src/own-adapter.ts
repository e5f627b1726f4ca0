import type { Adapter } from '@conductor/contract'
import { type Capabilities, type Reply, toEnglish } from '@conductor/contract/internal/text'

interface WordedAdapter {
  readonly name: string
  readonly probe: (...args: Parameters<Adapter['probe']>) => Promise<Capabilities>
  readonly run: (...args: Parameters<Adapter['run']>) => Promise<Reply>
}

/** An adapter of ours. Callers get English strings from it, and the runtime still finds their messages. */
export const ownAdapter = ({ name, probe, run }: WordedAdapter): Adapter => ({
  apiVersion: 1,
  name,
  probe: async (options) => toEnglish(await probe(options)),
  run: async (task, host) => toEnglish(await run(task, host)),
})
