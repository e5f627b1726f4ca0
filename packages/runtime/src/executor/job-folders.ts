import { randomUUID } from 'node:crypto'
import { existsSync, lstatSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolders, namesIn, sha256 } from '../core/files.ts'
import { removeWork } from '../core/temp.ts'

const PARTS = ['scratch', 'artifacts']

/** The private folder of each step and copy. Emptied ones are used again: making folders is a large part of a short job. */
export class JobFolders {
  private readonly root: string
  private readonly used: string[] = []
  private readonly spare: string[] = []
  private emptying: NodeJS.Immediate | undefined
  /** The permissions of a folder as it is made. */
  private mode: number | undefined

  constructor(root: string) {
    this.root = root
  }

  pathOf(name: string): string {
    return join(this.root, sha256(name).slice(0, 16))
  }

  /** A step's folder, with `scratch` and `artifacts` in it. `fresh`: they are empty. */
  take(name: string): { readonly path: string; readonly fresh: boolean } {
    const path = this.pathOf(name)
    const fresh = !existsSync(path)
    const spare = fresh ? this.spare.pop() : undefined
    if (spare) renameSync(spare, path)
    else for (const folder of [path, ...PARTS.map((part) => join(path, part))]) makeFolders(folder)
    if (fresh) this.mode ??= lstatSync(path).mode
    return { path, fresh }
  }

  /** The name is free at once, and so is the space of a copy. A plain folder is emptied while the next step waits for the disk. */
  release(name: string): void {
    const path = this.pathOf(name)
    if (namesIn(path).length !== PARTS.length) return removeWork(path)
    const aside = `${path}.${randomUUID()}`
    renameSync(path, aside)
    this.used.push(aside)
    this.emptying ??= setImmediate(() => this.emptyUsed())
  }

  /** Says whether any step still has a folder, which a resume could use. */
  close(): boolean {
    clearImmediate(this.emptying)
    for (const folder of [...this.spare.splice(0), ...this.used.splice(0)]) removeWork(folder)
    return namesIn(this.root).length > 0
  }

  private emptyUsed(): void {
    this.emptying = undefined
    for (const folder of this.used.splice(0)) {
      try {
        if (this.empty(folder)) this.spare.push(folder)
        else removeWork(folder)
      } catch {
        // It goes with the run's temp folder.
      }
    }
  }

  /** Says whether the folder is now like a new one. */
  private empty(path: string): boolean {
    const parts = PARTS.map((part) => join(path, part))
    const isAsMade = (part: string): boolean => lstatSync(part, { throwIfNoEntry: false })?.mode === (this.mode ?? 0)
    if (!parts.every(isAsMade)) return false
    return parts.every((part) => {
      const entries = readdirSync(part)
      for (const entry of entries) removeWork(join(part, entry))
      // A name that is not UTF-8 cannot be removed by itself.
      return entries.length === 0 || readdirSync(part).length === 0
    })
  }
}
