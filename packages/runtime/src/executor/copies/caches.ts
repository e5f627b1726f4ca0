// The sandbox hides the home folder, and package managers and compilers must write to their caches.
// Each copy gets caches of its own, so that no job can plant a result for another, or for the user.
import { existsSync, realpathSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { isWithin, makeFolders } from '../../core/files.ts'
import type { Mount } from '../process/sandbox.ts'
import { listHomes } from '../sandbox/strict-view.ts'
import { findCacheHome, IN_CACHE_HOME } from '../sandbox/toolchains.ts'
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
  /** It may hold credentials too. So where it lies in the home folder, only these parts of it are shown. */
  readonly harmless?: readonly string[]
  /** Files in it that never change. Without an overlay, `setup` gets links to them. */
  readonly immutable?: string
}

const CACHES: readonly Cache[] = [
  { variable: 'npm_config_cache', path: '.npm', immutable: '_cacache/content-v2' },
  { variable: 'GOCACHE', path: '.cache/go-build' },
  { variable: 'PIP_CACHE_DIR', path: '.cache/pip' },
  { variable: 'UV_CACHE_DIR', path: '.cache/uv' },
  { variable: 'CCACHE_DIR', path: '.cache/ccache' },
  { variable: 'GOPATH', path: 'go', part: 'pkg', needed: true },
  { variable: 'GOMODCACHE', path: 'go/pkg/mod', needed: true },
  { variable: 'CARGO_HOME', path: '.cargo', needed: true, harmless: ['registry', 'git'] },
  { variable: 'GRADLE_USER_HOME', path: '.gradle', needed: true, harmless: ['caches', 'wrapper', 'jdks'] },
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
  const env: Record<string, string> = { XDG_CACHE_HOME: makeCacheHome(join(folder, 'caches', 'home'), setting) }
  const homes = listHomes(setting.env).map((home) => realpathSync(home))
  for (const [index, cache] of CACHES.entries()) {
    const place = locate(cache, setting)
    if (place && mounts.some(({ from }) => isWithin(from, place))) continue
    if (place && setting.overlay) {
      const parts = (homes.some((home) => isWithin(home, place)) && cache.harmless) || ['']
      for (const part of parts.filter((one) => existsSync(join(place, one))))
        mounts.push(overlayMount(join(place, part), join(place, part), join(folder, 'layers', `cache-${index}${part}`)))
      // It would otherwise follow XDG_CACHE_HOME.
      if (cache.variable && cache.path.startsWith('.cache/')) env[cache.variable] = place
    } else if (cache.variable && !(place && cache.needed)) env[cache.variable] = join(folder, 'caches', String(index))
  }
  return { mounts, env }
}

/** Any program may keep a token in the user's own, so a copy gets one with links to just what is installed there. */
function makeCacheHome(folder: string, { env }: CacheSetting): string {
  // A job has had the one that exists, and may have left links in it.
  if (existsSync(dirname(folder))) return folder
  makeFolders(folder)
  for (const part of IN_CACHE_HOME) {
    const installed = join(findCacheHome(env.HOME ?? '/', env), part)
    if (!existsSync(installed)) continue
    makeFolders(dirname(join(folder, part)))
    symlinkSync(installed, join(folder, part))
  }
  return folder
}

/** Lets an install find what the user has downloaded before, in a cache that had to start empty. */
export async function linkDownloads({ env }: Caches, setting: CacheSetting, signal: AbortSignal): Promise<void> {
  for (const cache of CACHES) {
    const [from, to] = [locate(cache, setting), env[cache.variable ?? '']]
    if (!cache.immutable || !from || !to || !existsSync(join(from, cache.immutable))) continue
    makeFolders(join(to, cache.immutable))
    await runSystemTool(['cp', '-Rsn', `${join(from, cache.immutable)}/.`, join(to, cache.immutable)], { signal })
  }
}
