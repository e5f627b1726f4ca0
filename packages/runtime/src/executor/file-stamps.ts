import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { errnoOf } from '../core/errors.ts'
import { inSlices, type Sliced } from '../core/slices.ts'

export interface FileStamp {
  /** It holds the time of the last change, which no process can set, so a file that was put back as it was shows too. */
  readonly version: string
  readonly isFile: boolean
  readonly size: number
}

export const stampFiles = (root: string, paths: Iterable<string>): Promise<Map<string, FileStamp>> =>
  inSlices(stampEach(root, paths))

function* stampEach(root: string, paths: Iterable<string>): Sliced<Map<string, FileStamp>> {
  const stamps = new Map<string, FileStamp>()
  for (const path of paths) {
    try {
      const stat = lstatSync(join(root, path), { bigint: true })
      stamps.set(path, {
        version: `${stat.ino} ${stat.size} ${stat.ctimeNs}`,
        isFile: stat.isFile(),
        size: Number(stat.size),
      })
    } catch (error) {
      stamps.set(path, { version: errnoOf(error) ?? 'unreadable', isFile: false, size: 0 })
    }
    yield
  }
  return stamps
}
