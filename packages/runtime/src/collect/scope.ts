import { posix } from 'node:path'
import type { PatchScope } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { type Change, overlay } from '../workspace/changes.ts'
import { matcher } from '../workspace/match.ts'
import type { FileMap } from '../workspace/tree.ts'

const MOST_HOPS = 40

/** Each change that the scope does not allow, as a sentence. */
export function scopeViolations(changes: readonly Change[], scope: PatchScope, base: FileMap): Text[] {
  const existing = (): Iterable<string> => base.keys()
  const isWritable = matcher(scope.write, existing)
  const isProtected = matcher(scope.protect ?? [], existing)
  const violations = changes.flatMap(({ path }) => {
    if (isProtected(path) || /(^|\/)\.(git|conductor)(\/|$)/i.test(path)) return msg`${path} is protected.`
    return isWritable(path) ? [] : msg`${path} is outside the write scope (${scope.write.join(', ')}).`
  })
  if (!changes.some(({ before, after }) => before?.link ?? after?.link)) return violations
  // A changed link can also turn an unchanged one outwards.
  const after = overlay(base, changes)
  for (const [path, { link }] of after) {
    if (link === undefined || !leaves(after, path)) continue
    if (base.get(path)?.link !== link || !leaves(base, path))
      violations.push(msg`${path} is a link to ${link}, which leaves the workspace.`)
  }
  return violations
}

/** Follows a path through a tree's links as the system would. */
function leaves(files: FileMap, path: string): boolean {
  const reached: string[] = []
  const ahead = path.split('/')
  for (let part = ahead.shift(), hops = 0; part !== undefined; part = ahead.shift()) {
    if (part === '..' && reached.pop() === undefined) return true
    if (part === '..' || part === '.' || part === '') continue
    if (part === '.git' || part === '.conductor') return true
    const link = files.get([...reached, part].join('/'))?.link
    if (link === undefined) reached.push(part)
    else if (posix.isAbsolute(link) || ++hops > MOST_HOPS) return true
    else ahead.unshift(...link.split('/'))
  }
  return false
}
