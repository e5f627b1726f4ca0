import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, sep } from 'node:path'
import type { RequestPermissionOutcome, RequestPermissionRequest, ToolCallUpdate } from '@agentclientprotocol/sdk'
import type { Task } from '@conductor/contract'

type Access = Pick<Task, 'access' | 'cwd' | 'artifacts'>

/** Never "always": the agent would save that in the user's settings, and stop asking. */
export function answerPermission(
  { toolCall, options }: RequestPermissionRequest,
  task: Access,
): { readonly allowed: boolean; readonly outcome: RequestPermissionOutcome } {
  const allow = isAllowed(toolCall, task) ? options.find(({ kind }) => kind === 'allow_once') : undefined
  const chosen = allow ?? options.find(({ kind }) => kind === 'reject_once')
  return {
    allowed: allow !== undefined,
    outcome: chosen ? { outcome: 'selected', optionId: chosen.optionId } : { outcome: 'cancelled' },
  }
}

function isAllowed({ kind, locations, content }: ToolCallUpdate, { access, cwd, artifacts }: Access): boolean {
  const diffs = content?.filter((part) => part.type === 'diff') ?? []
  const paths = [...(locations ?? []), ...diffs].map(({ path }) => (isAbsolute(path) ? path : `${cwd}/${path}`))
  const allWithin = (...folders: string[]): boolean =>
    paths.every((path) => folders.some((folder) => isWithin(folder, path)))

  if (kind === 'think') return true
  if (kind === 'read' || kind === 'search') return allWithin(cwd, artifacts)
  if (kind === 'execute') return access === 'write'
  if (kind === 'fetch' || kind === 'switch_mode') return false
  // An edit, or a tool of unknown effect. It must say what it touches.
  return paths.length > 0 && (access === 'write' ? allWithin(cwd, artifacts) : allWithin(artifacts))
}

function isWithin(folder: string, path: string): boolean {
  try {
    return `${followLinks(path)}${sep}`.startsWith(`${realpathSync(folder)}${sep}`)
  } catch {
    // A link to nothing, or a loop of them.
    return false
  }
}

/** The path may not exist yet. */
function followLinks(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path)
  return join(followLinks(dirname(path)), basename(path))
}
