// The sandbox makes the home folder read-only, and package managers and compilers must write to their caches.
// Each copy gets caches of its own, so that no job can plant a result for another, or for the user.
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { isWithin, makeFolders } from '../../core/files.ts'
import type { Mount } from '../process/sandbox.ts'
import { overlayMount } from './overlay-copy.ts'
import { runSystemTool } from './system-tool.ts'

interface Cache {
  /** Moves it. */
  readonly variable?: string
  /** Its default place, from the home folder. */
  readonly path: string
  /** The part of that which is written to. */
  readonly part?: string
  /** It holds downloads or settings that a build needs. Without an overlay, read-only is better than empty. */
  readonly needed?: true
  /** It may hold credentials, so the strict sandbox does not show it. */
  readonly secret?: true
  /** Files in it that never change. Without an overlay, `setup` gets links to them. */
  readonly immutable?: string
}

const CACHES: readonly Cache[] = [
  { variable: 'XDG_CACHE_HOME', path: '.cache', needed: true, secret: true },
  { variable: 'npm_config_cache', path: '.npm', immutable: '_cacache/content-v2' },
  { variable: 'GOCACHE', path: '.cache/go-build' },
  { variable: 'PIP_CACHE_DIR', path: '.cache/pip' },
  { variable: 'UV_CACHE_DIR', path: '.cache/uv' },
  { variable: 'CCACHE_DIR', path: '.cache/ccache' },
  { variable: 'GOPATH', path: 'go', part: 'pkg', needed: true },
  { variable: 'GOMODCACHE', path: 'go/pkg/mod', needed: true },
  { variable: 'CARGO_HOME', path: '.cargo', needed: true },
  { variable: 'GRADLE_USER_HOME', path: '.gradle', needed: true, secret: true },
  { variable: 'BUN_INSTALL_CACHE_DIR', path: '.bun/install/cache' },
  { variable: 'YARN_GLOBAL_FOLDER', path: '.yarn/berry', needed: true },
  { path: '.local/share/pnpm', needed: true },
  { path: '.m2/repository', needed: true },
]

export interface Caches {
  readonly mounts: readonly Mount[]
  readonly env: Readonly<Record<string, string>>
}

export interface CacheSetting {
  readonly env: Readonly<Record<string, string | undefined>>
  /** A cache that holds one of these folders, or lies in one, cannot be mounted. */
  readonly apart: readonly string[]
  readonly confined: boolean
  /** Whether the user's caches can be the lower layers of overlays. */
  readonly overlay: boolean
}

function locate({ variable = '', path, part = '' }: Cache, { env, apart }: CacheSetting): string | undefined {
  const place = join(env[variable]?.split(delimiter)[0] || join(env.HOME ?? '', path), part)
  if (!isAbsolute(place) || !existsSync(place)) return undefined
  const real = realpathSync(place)
  return apart.some((folder) => isWithin(folder, real) || isWithin(real, folder)) ? undefined : real
}

/** The user's caches with a private layer on top where that works, and else empty ones in `folder`. */
export function openCaches(folder: string, setting: CacheSetting): Caches {
  const mounts: Mount[] = []
  const env: Record<string, string> = {}
  for (const [index, cache] of CACHES.entries()) {
    const place = cache.secret && setting.confined ? undefined : locate(cache, setting)
    if (place && mounts.some(({ from }) => isWithin(from, place))) continue
    if (place && setting.overlay) mounts.push(overlayMount(place, place, join(folder, 'layers', `cache-${index}`)))
    else if (cache.variable && !(place && cache.needed)) env[cache.variable] = join(folder, 'caches', String(index))
  }
  makeFolders(join(folder, 'caches'))
  return { mounts, env }
}

/** Lets an install find what the user has downloaded before, in a cache that had to start empty. */
export async function linkDownloads({ env }: Caches, setting: CacheSetting, signal: AbortSignal): Promise<void> {
  for (const cache of CACHES) {
    const [from, to] = [locate(cache, setting), env[cache.variable ?? '']]
    if (!cache.immutable || !from || !to || setting.confined || !existsSync(join(from, cache.immutable))) continue
    makeFolders(join(to, cache.immutable))
    await runSystemTool(['cp', '-Rsn', `${join(from, cache.immutable)}/.`, join(to, cache.immutable)], { signal })
  }
}
