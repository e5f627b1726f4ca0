// A file keeps its owner when it is replaced, and a new one belongs to whoever owns its folder.
import { accessSync, constants, lchownSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { errnoOf } from '../../core/errors.ts'
import { ifPresent } from '../../core/files.ts'

interface Owner {
  readonly uid: number
  readonly gid: number
}

export function readOwner(path: string): Owner {
  const { uid, gid } = lstatSync(path)
  return { uid, gid }
}

/** That of the path, or of the nearest folder above it that exists. */
export const findOwner = (path: string): Owner => ifPresent(() => readOwner(path)) ?? findOwner(dirname(path))

/** `false`: this user may not give files away, or the file system has no owners. */
export function giveTo(path: string, { uid, gid }: Owner): boolean {
  const now = readOwner(path)
  if (now.uid === uid && now.gid === gid) return true
  try {
    lchownSync(path, uid, gid)
    return true
  } catch (error) {
    if (['EPERM', 'EACCES', 'EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errnoOf(error) ?? '')) return false
    throw error
  }
}

export function makeOwnedFolders(folder: string): void {
  if (ifPresent(() => lstatSync(folder))) return
  makeOwnedFolders(dirname(folder))
  mkdirSync(folder)
  giveTo(folder, readOwner(dirname(folder)))
}

/** Writes into another user's file, as an editor does where a new one could not be theirs. `false`: it is read-only. */
export function overwrite(draft: string, file: string): boolean {
  try {
    accessSync(file, constants.W_OK)
  } catch {
    return false
  }
  writeFileSync(file, readFileSync(draft))
  return true
}
