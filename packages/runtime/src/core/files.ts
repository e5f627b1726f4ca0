import { hash } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname, isAbsolute, relative } from 'node:path'
import { errnoOf } from './errors.ts'

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data)

/** The hash of a value's JSON text. */
export const hashJson = (value: unknown): string => sha256(JSON.stringify(value))

/** Runs `read`, and gives `undefined` when its file is not there. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (errnoOf(error) === 'ENOENT' || errnoOf(error) === 'ENOTDIR') return undefined
    throw error
  }
}

export const readIfPresent = (path: string): Buffer | undefined => ifPresent(() => readFileSync(path))

export const namesIn = (folder: string): string[] => ifPresent(() => readdirSync(folder)) ?? []

/** Makes a folder and those above it, and says whether it is new. Node's recursive form calls a full disk ENOENT. */
export function makeFolders(path: string): boolean {
  if (!existsSync(dirname(path))) makeFolders(dirname(path))
  try {
    mkdirSync(path)
    return true
  } catch (error) {
    if (errnoOf(error) === 'EEXIST') return false
    throw error
  }
}

export const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 2 })

/** Waits until a file's content, or a folder's list of names, is on disk. */
export function fsyncPathSync(path: string): void {
  const fd = openSync(path, 'r')
  try {
    fsyncSync(fd)
  } finally {
    closeSync(fd)
  }
}

export async function fsyncPath(path: string): Promise<void> {
  const file = await open(path, 'r')
  await file.sync().finally(() => file.close())
}

/** Readers see the old content or the new, never a part. With `durable`, so do they after a power cut. */
export function replaceFile(path: string, data: string | Uint8Array, options: { durable?: boolean } = {}): void {
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`
  try {
    writeFileSync(draft, data, { flush: options.durable ?? false })
    renameSync(draft, path)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
  if (options.durable) fsyncPathSync(dirname(path))
}

/** Whether `path` is `folder` or lies below it. Links are not followed. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}
