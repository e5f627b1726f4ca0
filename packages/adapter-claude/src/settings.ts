// The files from which Claude Code would take its provider, when run by hand in the workspace.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isCommitted } from '@conductor/adapter'
import { projectFolders } from '@conductor/adapter/internal'
import { msg, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'

const Settings = z.looseObject({
  env: z.record(z.string(), z.coerce.string()).optional(),
  model: z.string().optional(),
  apiKeyHelper: z.string().optional(),
})
export type Settings = z.infer<typeof Settings>

export interface Layer {
  readonly file: string
  readonly settings: Settings
  /** It is shared through the repository, so it may be someone else's word. */
  readonly shared: boolean
}

interface Places {
  readonly configFolder: string
  readonly stateFile: string
  readonly workspace: string
}

/** Lowest precedence first. An administrator's managed settings are left out: Claude Code applies those itself. */
export function readLayers({ configFolder, stateFile, workspace }: Places): Layer[] {
  const layer = (file: string, isShared = (): boolean => false): Layer[] => {
    const settings = read(file, Settings)
    return settings ? [{ file, settings, shared: isShared() }] : []
  }
  const userFile = join(configFolder, 'settings.json')
  const projectFile = join(workspace, '.claude/settings.json')
  const root = projectFolders(workspace).at(-1) ?? workspace
  const localFiles = [workspace, mainCheckout(root)].map((folder) => join(folder, '.claude/settings.local.json'))
  return [
    ...layer(stateFile).map((state) => ({ ...state, settings: { env: state.settings.env ?? {} } })),
    ...layer(userFile),
    ...(projectFile === userFile ? [] : layer(projectFile, () => true)),
    ...[...new Set(localFiles)].flatMap((file) => layer(file, () => isCommitted(file))),
  ]
}

export function mergeLayers(layers: readonly Layer[]): Settings {
  const all = layers.map(({ settings }) => settings)
  return {
    ...Object.fromEntries(all.flatMap((settings) => Object.entries(settings))),
    env: Object.fromEntries(all.flatMap((settings) => Object.entries(settings.env ?? {}))),
  }
}

/** A linked worktree takes its local settings from the checkout that it was made from. */
function mainCheckout(root: string): string {
  const marker = join(root, '.git')
  if (!statSync(marker, { throwIfNoEntry: false })?.isFile()) return root
  const gitFolder = /^gitdir: (.*\/\.git)\/worktrees\//.exec(readFileSync(marker, 'utf8'))?.[1]
  return gitFolder === undefined ? root : dirname(resolve(root, gitFolder))
}

export function read<T>(file: string, shape: z.ZodType<T>): T | undefined {
  if (!existsSync(file)) return undefined
  try {
    return shape.parse(JSON.parse(readFileSync(file, 'utf8').trim() || '{}'))
  } catch {
    // Going on without it could send the sources to a provider that the user did not choose.
    throw new WordedError(
      msg`${file} cannot be read, or does not have the form that Claude Code expects. Run: claude doctor`,
    )
  }
}
