// Gives a copy the user's ignored files and empty folders.
import { constants, copyFileSync, lstatSync, readlinkSync, symlinkSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { errnoOf } from '../../core/errors.ts'
import { ifPresent, makeFolders } from '../../core/files.ts'
import type { LiveFiles } from '../../core/job.ts'
import type { Sliced } from '../../core/slices.ts'
import { isLeftOut } from '../../workspace/live-files.ts'
import { walk } from '../../workspace/walk.ts'
import type { Copy } from './copy.ts'
import { crossesLink, hasPath, isRemoved } from './edit.ts'

/** Older than any source, so that make and its like build them anew. */
const LONG_AGO = new Date('2000-01-01')

export function* layLiveFiles(workspace: string, copy: Copy, { copied, empty }: LiveFiles): Sliced {
  // A spec may come from a ledger, which may be anyone's.
  const isInside = (path: string): boolean => !/(^|\/)\.{0,2}(\/|$)/.test(path)
  const isFree = (path: string): boolean =>
    !hasPath(copy, path) && !crossesLink(copy.layers, path) && !isRemoved(copy, path)
  for (const folder of empty.filter(isInside)) if (isFree(folder)) makeFolders(join(copy.written, folder))
  for (const under of copied.filter(isInside)) {
    if (ifPresent(() => lstatSync(join(workspace, under)))?.isDirectory() && isFree(under))
      makeFolders(join(copy.written, under))
    for (const path of (yield* walk(workspace, { under, isIgnored: isLeftOut })).filter(isFree)) {
      makeFolders(dirname(join(copy.written, path)))
      yield copyEntry(join(workspace, path), join(copy.written, path))
    }
  }
}

function copyEntry(from: string, to: string): void {
  try {
    if (lstatSync(from).isSymbolicLink()) return symlinkSync(readlinkSync(from), to)
    copyFileSync(from, to, constants.COPYFILE_FICLONE)
    utimesSync(to, LONG_AGO, LONG_AGO)
  } catch (error) {
    // The user's own run could not read it either.
    if (errnoOf(error) !== 'ENOENT' && errnoOf(error) !== 'EACCES') throw error
  }
}
