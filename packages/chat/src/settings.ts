import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Config, Language } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { translate } from '@conductor/report/internal'
import { approve } from './approve.ts'
import { conductor } from './cli.ts'
import type { Host } from './host.ts'

export type Cap = NonNullable<NonNullable<Config['chat']>['cap']>

export const DEFAULT_CAP = { tokens: 5_000_000, concurrency: 8, timeout: '30m' } as const satisfies Cap

interface Loaded {
  readonly lang: Language | null
  readonly cap: Cap
}

/** The workspace's config. The main agent may be able to edit it, so a change during the chat needs the user's yes. */
export class Settings {
  private readonly host: Host
  private trusted: Record<string, string>
  private loaded: Loaded | undefined

  constructor(host: Host) {
    this.host = host
    this.trusted = configFiles(host.cwd)
  }

  get lang(): Language {
    const { LC_ALL, LC_MESSAGES, LANG } = process.env
    const locale = [this.host.locale?.(), LC_ALL, LC_MESSAGES, LANG].find(Boolean)
    return this.host.lang ?? this.loaded?.lang ?? (locale?.startsWith('zh') ? 'zh' : 'en')
  }

  /** Call it before any command that loads the config. */
  async load(signal?: AbortSignal): Promise<Cap> {
    for (let now = configFiles(this.host.cwd); !same(now, this.trusted); now = configFiles(this.host.cwd)) {
      const names = Object.keys({ ...this.trusted, ...now })
      const parts = names.map((name) => ({
        label: name,
        text: now[name] ?? translate(msg`(removed)`, this.lang),
        verbatim: true,
      }))
      await approve(
        this.host,
        {
          lang: this.lang,
          question: translate(
            msg`Conductor's config has changed since this chat was opened. It is code, and runs with no sandbox. Use it?`,
            this.lang,
          ),
          parts,
        },
        signal,
      )
      this.trusted = now
      this.loaded = undefined
    }
    if (Object.keys(this.trusted).length === 0) return DEFAULT_CAP
    const config = this.host.flags?.filter((flag) => /^--(?:config=|no-config$)/.test(flag)) ?? []
    this.loaded ??= await conductor<Loaded>(this.host, ['mcp', '--settings', ...config])
    return this.loaded.cap
  }
}

const same = (a: object, b: object): boolean => JSON.stringify(a) === JSON.stringify(b)

function configFiles(cwd: string): Record<string, string> {
  const names = readdirSync(cwd).filter((name) => /^conductor\.config\.m?[jt]s$/i.test(name))
  return Object.fromEntries(names.toSorted().map((name) => [name, readFileSync(join(cwd, name), 'utf8')]))
}
