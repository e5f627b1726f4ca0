// Real copies, for where there is no overlay. One that its job has left is reset by its difference, and used again.
import { randomUUID } from 'node:crypto'
import { cpSync, lstatSync, readlinkSync, renameSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ifPresent, isWithin, makeFolders } from '../../core/files.ts'
import { inSlices } from '../../core/slices.ts'
import { removeWork } from '../../core/temp.ts'
import { findDirty, type FolderStamp, isStampedFolder, stampFolder } from '../../workspace/folder-stamp.ts'
import type { Copy, Template } from './copy.ts'
import { copyFolder } from './system-tool.ts'

/** Past this many differences, a new copy is quicker than a reset. */
const MAX_RESET_PATHS = 5000

interface Spare {
  readonly path: string
  readonly stamp: FolderStamp
}

export class TreePool {
  private readonly template: Template
  private readonly root: string
  private readonly spares: Spare[] = []

  /** Spare copies wait in `root`. */
  constructor(template: Template, root: string) {
    this.template = template
    this.root = root
  }

  get hasSpare(): boolean {
    return this.spares.length > 0
  }

  async take(path: string, signal: AbortSignal): Promise<Copy> {
    const spare = this.spares.pop()
    makeFolders(dirname(path))
    if (spare) renameSync(spare.path, path)
    const dirty = spare ? await inSlices(findDirty(path, spare.stamp), signal) : ['']
    const isResettable = dirty.length <= MAX_RESET_PATHS && !dirty.some((one) => one === '' || one.includes('\ufffd'))
    for (const one of isResettable ? dirty : ['']) await this.restore(path, one, signal)
    return this.open(path, await inSlices(stampFolder(path, isResettable ? spare?.stamp : undefined), signal))
  }

  /** Without a stamp, as after a resume, any file may have changed, and the copy is not used again. */
  open(path: string, stamp?: FolderStamp): Copy {
    const skip = this.template.dependencies.map((one) => one.path)
    return {
      path,
      written: path,
      layers: [path],
      overlays: () => [],
      remove: () => Promise.resolve(),
      findDirty: async (signal) => (stamp ? inSlices(findDirty(path, stamp, skip), signal) : ['']),
      release: () => {
        if (!stamp || !isStampedFolder(path, stamp)) return
        const spare = join(this.root, randomUUID())
        makeFolders(this.root)
        renameSync(path, spare)
        this.spares.push({ path: spare, stamp })
      },
    }
  }

  /** Makes one path of a copy, and all below it, as the template has it. */
  private async restore(root: string, path: string, signal: AbortSignal): Promise<void> {
    const { base, dependencies } = this.template
    const holder = dependencies.find((one) => isWithin(one.path, path))
    const from = holder ? join(holder.source, path.slice(holder.path.length)) : join(base.path, path)
    const to = join(root, path)
    const original = ifPresent(() => lstatSync(from))
    removeWork(to)
    if (original?.isDirectory()) await copyFolder(from, to, signal)
    else if (original?.isSymbolicLink()) symlinkSync(readlinkSync(from), to)
    else if (original?.isFile()) cpSync(from, to, { preserveTimestamps: true })
    const below = holder ? [] : dependencies.filter((one) => isWithin(path, one.path))
    for (const one of below) {
      makeFolders(dirname(join(root, one.path)))
      await copyFolder(one.source, join(root, one.path), signal)
    }
  }
}
