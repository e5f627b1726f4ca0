// Makes the private copies of one run: overlays where they work, and otherwise real folders from a pool.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { passOnVariables } from '../../core/environment.ts'
import { ConductorError } from '../../core/errors.ts'
import { makeFolders } from '../../core/files.ts'
import type { CopySpec } from '../../core/job.ts'
import { inSlices } from '../../core/slices.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { type Checkout, Checkouts } from '../../workspace/checkouts.ts'
import { isBelowAny } from '../../workspace/folder-stamp.ts'
import type { CopyView } from '../process/invocation.ts'
import { BARE_SANDBOX, type Mount, withOverlays } from '../process/sandbox.ts'
import type { RunnerSettings } from '../runner.ts'
import { type CacheSetting, linkDownloads, openCaches } from './caches.ts'
import type { Copy, Dependency, Template } from './copy.ts'
import { crossesLink, hasPath } from './edit.ts'
import { openOverlayCopy } from './overlay-copy.ts'
import { findAnchored, redirectEnvironment, redirectFiles, redirectText } from './redirect.ts'
import type { Repositories } from './repositories.ts'
import { runSystemTool } from './system-tool.ts'
import { TreePool } from './tree-pool.ts'
import { untilAborted } from '../../core/effects.ts'

export interface CopyRequest {
  readonly spec: CopySpec
  /** The job's folder. */
  readonly folder: string
  /** This process must find the files on disk, which rules out an overlay. */
  readonly onDisk: boolean
  /** Opens the copy that the folder holds already. */
  readonly existing: boolean
  readonly signal: AbortSignal
}

export interface PrivateCopy extends Copy {
  readonly view: CopyView
  /** The repository that its own starts from, unless that is the user's. */
  readonly seed: string | undefined
  /** Fills the caches that had to start empty, before an install. */
  warmCaches(): Promise<void>
}

/** A smaller template is copied so quickly that no job has to give up its copy for another. */
const LEND_MIN_FILES = 2000

/** A copy below the top of a repository is a mount, where git would stop looking for that repository. */
const ACROSS_MOUNTS = { GIT_DISCOVERY_ACROSS_FILESYSTEM: '1' }

/** A real copy between two jobs. Its next job can make it again, from its patch or by replaying its commands. */
interface Loan {
  readonly family: Family
  /** By `performance.now()`. */
  readonly from: number
}

/** What the copies of one template share. */
interface Family extends Template {
  readonly pool: TreePool
  canOverlay?: Promise<boolean>
  anchored?: Promise<string[]>
}

export class Copies {
  private readonly settings: RunnerSettings
  private readonly root: string
  private readonly bubblewrap: string | undefined
  private readonly repositories: Repositories
  private readonly bases: Checkouts
  private readonly families = new Map<string, Family>()
  private readonly inUse = new Map<string, PrivateCopy>()
  private readonly loans = new Map<string, Loan>()
  private readonly closing = new AbortController()
  private canOverlayCaches: Promise<boolean> | undefined
  private probes = 0

  constructor(settings: RunnerSettings, root: string, bubblewrap: string | undefined, repositories: Repositories) {
    this.settings = settings
    this.root = root
    this.bubblewrap = bubblewrap
    this.repositories = repositories
    this.bases = new Checkouts(settings.store, root, 'bases', settings.workspace)
  }

  /** The copy that a job's folder has in this process. It is no longer on offer to others. */
  find(folder: string): PrivateCopy | undefined {
    this.loans.delete(folder)
    return this.inUse.get(folder)
  }

  /** Offers a folder's copy, after `graceMs`, to a job that would otherwise need a new one. */
  lend(folder: string, spec: CopySpec, graceMs: number): void {
    const copy = this.inUse.get(folder)
    const family = this.findFamily(spec)
    const isLarge = family.base.files.size >= LEND_MIN_FILES || family.dependencies.length > 0
    if (isLarge && copy?.overlays().length === 0) this.loans.set(folder, { family, from: performance.now() + graceMs })
  }

  /** A copy of the spec's origin. `undefined`: the existing one is gone, or cannot be opened here. */
  async open(request: CopyRequest): Promise<PrivateCopy | undefined> {
    const { spec, folder, existing, signal } = request
    const { bubblewrap } = this
    this.release(folder)
    const family = this.findFamily(spec)
    await untilAborted(family.base.ready, signal)
    const excluded = [...(spec.linked?.paths ?? []), ...(spec.dependencies ?? [])]
    const isSeeded = !this.repositories.followsCheckout(spec, !!bubblewrap)
    const seeding = isSeeded
      ? this.repositories.seed(family.base.path, spec.history, excluded, this.closing.signal)
      : this.repositories.locate(spec.history).then(() => undefined)
    const mayOverlay =
      !!bubblewrap && !request.onDisk && (await (family.canOverlay ??= this.tryOverlay(bubblewrap, family)))
    const isOverlay = existing ? existsSync(join(folder, 'layers', 'tree')) : mayOverlay
    if (existing && (isOverlay ? !mayOverlay : !existsSync(join(folder, 'work')))) return undefined
    if (!existing) for (const part of ['work', 'layers', 'caches']) removeWork(join(folder, part))

    const path = join(folder, 'work')
    const onDisk = async (): Promise<Copy> =>
      existing ? family.pool.open(path) : this.takeFromPool(family, path, signal)
    const copy = bubblewrap && isOverlay ? openOverlayCopy(bubblewrap, family, folder) : await onDisk()
    const opened = await this.equip(copy, family, await untilAborted(seeding, signal), request)
    this.inUse.set(folder, opened)
    return opened
  }

  release(folder: string): void {
    this.inUse.get(folder)?.release()
    this.inUse.delete(folder)
    this.loans.delete(folder)
  }

  async close(): Promise<void> {
    this.closing.abort()
    await this.bases.close()
    removeWork(join(this.root, 'spares'))
  }

  private takeFromPool(family: Family, path: string, signal: AbortSignal): Promise<Copy> {
    const isDue = ([, loan]: [string, Loan]): boolean => loan.family === family && loan.from <= performance.now()
    const [lender] = family.pool.hasSpare ? [] : (this.loans.entries().find(isDue) ?? [])
    if (lender !== undefined) this.release(lender)
    return family.pool.take(path, signal)
  }

  /** A base is never given back, since overlays and pools lean on it until the run stops. Few runs have more than one. */
  private findFamily({ tree, origin = tree, linked, dependencies = [], checkout }: CopySpec): Family {
    const paths = [...dependencies, ...(checkout?.shown ?? [])]
    const key = JSON.stringify([origin, linked?.tree, paths])
    let family = this.families.get(key)
    if (!family) {
      const base: Checkout = this.bases.take(origin, ...(linked ? [linked.tree] : []))
      const template = { base, dependencies: paths.flatMap((path) => this.findDependency(path)) }
      this.families.set(key, (family = { ...template, pool: new TreePool(template, join(this.root, 'spares')) }))
      base.ready.catch(() => this.families.delete(key))
    }
    return family
  }

  private findDependency(path: string): Dependency[] {
    const { workspace } = this.settings
    // A spec may come from a ledger, which may be anyone's.
    if (workspace === null || /(^|\/)\.{0,2}(\/|$)/.test(path)) return []
    const live = join(workspace, path)
    return statSync(live, { throwIfNoEntry: false })?.isDirectory() ? [{ path, source: realpathSync(live) }] : []
  }

  /** Adds what processes need beside the files: history, caches, and the way from the workspace's path to the copy. */
  private async equip(
    copy: Copy,
    family: Family,
    seed: string | undefined,
    request: CopyRequest,
  ): Promise<PrivateCopy> {
    const { folder, existing, signal } = request
    const { bubblewrap } = this
    const { workspace, env } = this.settings
    const isDependency = isBelowAny([
      ...family.dependencies.map(({ path }) => path),
      ...(request.spec.linked?.paths ?? []),
    ])
    const has = (path: string): boolean => isDependency(path) || hasPath(copy, path)
    const redirection = workspace === null ? undefined : { workspace, copy: copy.path, has }
    if (redirection && !bubblewrap && !existing) {
      const find = (one: Dependency): Promise<string[]> => inSlices(findAnchored(one, redirection.workspace))
      family.anchored ??= Promise.all(family.dependencies.map(find)).then((lists) => lists.flat())
      await inSlices(redirectFiles(await family.anchored, redirection), signal)
    }

    const apart = [tempRoot(), ...(workspace === null ? [] : [workspace])]
    const overlay = !!bubblewrap && (await (this.canOverlayCaches ??= this.tryCacheOverlay(bubblewrap, apart)))
    const setting: CacheSetting = { env, apart, overlay }
    const caches = bubblewrap ? openCaches(folder, setting) : { mounts: [], env: {} }
    const linked = workspace === null ? [] : (request.spec.linked?.paths ?? []).map((path) => join(workspace, path))
    const isInner = seed === undefined && !request.spec.history
    const view: CopyView = {
      path: copy.path,
      caches: { ...caches, folder: join(folder, 'caches') },
      overlays: () => copy.overlays(),
      mounts: this.repositories.mounts(seed),
      installed: [...family.dependencies.map(({ source }) => source), ...linked],
      isDependency,
      variables:
        request.spec.checkout && workspace !== null ? { ...passOnVariables(env), ...(isInner && ACROSS_MOUNTS) } : {},
      crossesLink: (path) => crossesLink(copy.layers, path),
      redirectText: (text) => (redirection ? redirectText(text, redirection) : text),
      redirectEnvironment: (given) =>
        redirection ? redirectEnvironment(given, redirection, join(folder, 'caches', 'python')) : given,
    }
    return { ...copy, view, seed, warmCaches: () => linkDownloads(caches, setting, signal) }
  }

  private tryOverlay(bubblewrap: string, template: Template): Promise<boolean> {
    return this.tryMounts(bubblewrap, (folder) => openOverlayCopy(bubblewrap, template, folder).overlays())
  }

  private tryCacheOverlay(bubblewrap: string, apart: readonly string[]): Promise<boolean> {
    const setting = { env: this.settings.env, apart, overlay: true }
    return this.tryMounts(bubblewrap, (folder) => openCaches(folder, setting).mounts)
  }

  /** It takes bubblewrap 0.11, a kernel that allows it, and file systems that can be layers. Only a trial tells. */
  private async tryMounts(bubblewrap: string, mountsIn: (folder: string) => readonly Mount[]): Promise<boolean> {
    const folder = join(this.root, 'spares', `trial-${++this.probes}`)
    makeFolders(folder)
    const mounts = mountsIn(folder)
    if (mounts.length === 0) return false
    try {
      await runSystemTool(withOverlays(bubblewrap, mounts, [bubblewrap, ...BARE_SANDBOX, 'true']))
      return true
    } catch (error) {
      if (error instanceof ConductorError) return false
      throw error
    }
  }
}
