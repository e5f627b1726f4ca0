import { randomUUID } from 'node:crypto'
import { existsSync, lstatSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent, makeFolders, namesIn, sha256 } from '../core/files.ts'
import { removeWork } from '../core/temp.ts'

const PARTS = ['scratch', 'artifacts']

/** The private folder of each step and copy. Emptied ones are used again: making folders is a large part of a short job. */
export class JobFolders {
  private readonly root: string
  private readonly spare: string[] = []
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

  release(name: string): void {
    const path = this.pathOf(name)
    const isAsMade = (part: string): boolean => ifPresent(() => lstatSync(join(path, part)))?.mode === (this.mode ?? 0)
    if (!PARTS.every(isAsMade) || readdirSync(path).length !== PARTS.length) return removeWork(path)
    for (const folder of PARTS.map((part) => join(path, part)))
      for (const entry of readdirSync(folder)) removeWork(join(folder, entry))
    // A name that is not UTF-8 cannot be removed by itself.
    if (PARTS.some((part) => readdirSync(join(path, part)).length > 0)) return removeWork(path)
    const spare = `${path}.${randomUUID()}`
    renameSync(path, spare)
    this.spare.push(spare)
  }

  /** Says whether any step still has a folder, which a resume could use. */
  close(): boolean {
    for (const spare of this.spare.splice(0)) removeWork(spare)
    return namesIn(this.root).length > 0
  }
}
