// Which runs a conversation follows, and what it has been told: a file for each run, and a line for each fact.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RunState } from '@conductor/contract'
import type { Host } from './host.ts'
import { hashOf } from './reply.ts'

const HOME = '.conductor/chat'

/** An id can be used again after `conductor gc`, so a run is known by its UUID too. */
type Run = Pick<RunState, 'run' | 'uuid'>

export class Following {
  private readonly folder: string

  constructor({ cwd, conversation }: Host) {
    this.folder = join(cwd, HOME, hashOf(conversation))
  }

  /** Oldest first. It may name runs that are gone. */
  runs(): Run[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .flatMap((name) => {
        const [, run, uuid] = /^(\d+)\.(.+)$/.exec(name) ?? []
        return uuid ? { run: Number(run), uuid } : []
      })
      .toSorted((a, b) => a.run - b.run)
  }

  /** `undefined`: the run is not followed. */
  facts(run: Run): string[] | undefined {
    const file = this.fileOf(run)
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : undefined
  }

  /** Follows the run, if it did not yet. */
  add(run: Run, ...facts: readonly string[]): void {
    mkdirSync(this.folder, { recursive: true })
    // The line feed comes first, so that a torn line cannot swallow the next.
    appendFileSync(this.fileOf(run), facts.map((fact) => `\n${fact}`).join(''))
  }

  private fileOf({ run, uuid }: Run): string {
    return join(this.folder, `${run}.${encodeURIComponent(uuid)}`)
  }
}

/** Saves a request that nobody could be asked about. Gives its path from the workspace. */
export function keepRequest(cwd: string, json: string): string {
  const path = `${HOME}/request-${hashOf(json)}.json`
  mkdirSync(join(cwd, HOME), { recursive: true })
  writeFileSync(join(cwd, HOME, '.gitignore'), '*\n')
  writeFileSync(join(cwd, path), `${json}\n`)
  return path
}
