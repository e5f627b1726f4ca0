import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { AdapterFailure } from '@conductor/contract/internal/text'
import { z } from 'zod'
import type { RequestLog } from '../agent.ts'
import { providerFailure, stopFailure } from '../failures.ts'

const Entry = z.object({
  request: z.object({ tools: z.array(z.unknown()).optional() }),
  response: z.object({ choices: z.array(z.object({ finish_reason: z.string().nullish() })).optional() }).nullable(),
  error: z.object({ message: z.string() }).nullable(),
})
const STOPS: Readonly<Record<string, string>> = { length: 'max_tokens', content_filter: 'refusal' }

/** Qwen Code ends a turn as finished at the output limit, and is silent while it retries. Its log of requests shows both. */
export class QwenRequestLog implements RequestLog {
  readonly #folder: string
  #failure: AdapterFailure | undefined
  #errors = 0

  constructor(folder: string) {
    this.#folder = folder
  }

  read(): ReturnType<RequestLog['read']> {
    for (const { request, response, error } of this.#takeEntries()) {
      // A request with no tools is an aside, such as one for a title.
      if (!request.tools?.length) continue
      const stop = STOPS[response?.choices?.[0]?.finish_reason ?? ''] ?? 'end_turn'
      // Its own cancelled request says nothing about the provider.
      if (error && /abort/i.test(error.message)) continue
      this.#failure = error ? providerFailure(error.message) : stopFailure(stop)
      this.#errors = error ? this.#errors + 1 : 0
    }
    return { failure: this.#failure, errors: this.#errors }
  }

  /** Oldest first. Each holds the whole conversation, so it is removed once it is read. */
  #takeEntries(): z.infer<typeof Entry>[] {
    const entries = []
    try {
      for (const { name } of this.#listFiles()) {
        const file = join(this.#folder, name)
        entries.push(Entry.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data ?? [])
        rmSync(file)
      }
    } catch {
      // That file is still being written. It and those after it are read next time.
    }
    return entries.flat()
  }

  #listFiles(): { readonly name: string }[] {
    return readdirSync(this.#folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.json'))
      .toSorted((a, b) => a.name.localeCompare(b.name))
  }
}
