// Everything that a ledger refers to: what `verify` checks, `export` packs and `gc` keeps.
import type { CheckedAnchor } from '@conductor/contract'
import type { CopySpec } from '../core/job.ts'
import type { Proof, SourceTrees, Stamped } from '../ledger/events.ts'
import { type Loaded, loadRun } from '../ledger/load.ts'
import { attemptPath } from '../core/paths.ts'
import { readChanges } from './changes.ts'
import type { Store } from './store.ts'
import { listTreeObjects } from './tree.ts'

export class Contents {
  /** The hash of each file, by its path in the run's folder. */
  readonly files = new Map<string, string>()
  /** For a file that is written beside its place and then renamed: the hashes of what it has replaced. */
  readonly replaced = new Map<string, (string | undefined)[]>()
  readonly proofs: Proof[] = []
  readonly hashes = new Set<string>()
  private readonly trees = new Set<string>()
  private readonly linked = new Set<string>()
  private readonly patches = new Set<string>()
  private readonly plain = new Map<string, number>()
  private readonly sources = new Map<string, SourceTrees>()

  add(event: Stamped): void {
    this.hashes.add(event.hash)
    switch (event.type) {
      case 'pinned':
        return void (event.what.startsWith('link:') ? this.linked : this.trees).add(event.tree)
      case 'delegation.started': {
        const { head, base, snapshot, focus } = event.trees
        this.sources.set(event.key, { head, base })
        for (const tree of [head, base ?? head, snapshot, focus]) this.trees.add(tree)
        return
      }
      case 'attempt.finished': {
        const { files, artifacts, changes } = event.result
        const folder = attemptPath(event.step, event.attempt)
        this.addFiles(folder, files)
        for (const { name, sha256, bytes } of artifacts) {
          this.files.set(`${folder}/artifacts/${name}`, sha256)
          this.plain.set(sha256, bytes)
        }
        if (changes) this.patches.add(changes)
        return
      }
      case 'command.finished':
        this.addCopy(event.job.spec)
        return this.addFiles(event.folder, event.result.files)
      case 'lane.settled':
        if (event.gates) this.addCopy(event.gates.copy)
        for (const patch of event.gates?.base ?? []) this.patches.add(patch)
        return this.addAnchors(event.delegation, [
          ...event.anchors,
          ...event.findings.flatMap(({ evidence }) => evidence),
        ])
      case 'findings.kept':
        return this.addAnchors(event.delegation, [
          ...event.anchors,
          ...event.findings.flatMap(({ evidence }) => evidence),
        ])
      case 'finding.proved':
        if (!event.patch) return
        this.addCopy(event.patch.gates.copy)
        for (const patch of [event.patch.id, ...event.patch.gates.base]) this.patches.add(patch)
        return
      case 'since.opened':
        for (const tree of event.trees) this.trees.add(tree)
        for (const [hash, size] of Object.entries(event.artifacts)) this.plain.set(hash, size)
        return void this.plain.set(event.memory, 0)
      case 'findings.carried':
        return this.addAnchors(
          event.delegation,
          event.findings.flatMap(({ evidence }) => evidence),
        )
      case 'appeal.finished':
        return this.addAnchors(
          event.delegation,
          event.appeals.flatMap(({ evidence }) => evidence),
        )
      case 'decision.opened':
        return this.addProofs(event.card.proofs)
      case 'result.returned':
        for (const { patch } of event.patches ?? []) this.patches.add(patch.id)
        return this.addProofs(event.proofs)
      case 'patch.stored':
        return void this.patches.add(event.id)
      case 'run.opened':
        return void this.plain.set(event.state, 0)
      case 'application.changed':
        return void this.patches.add(event.changes)
      case 'file.written':
        this.replaced.set(event.path, [...(this.replaced.get(event.path) ?? []), this.files.get(event.path)])
        return void this.files.set(event.path, event.sha256)
      default:
    }
  }

  /** The size of each stored object, by hash. A list that cannot be read goes to `onError`, and is not followed. */
  objects(store: Store, options: { linked: boolean; onError?: (error: unknown) => void }): Map<string, number> {
    const sizes = new Map(this.plain)
    const follow = (list: string, entries: () => Iterable<{ hash: string; size: number } | null>): void => {
      try {
        for (const entry of entries()) if (entry) sizes.set(entry.hash, entry.size)
        sizes.set(list, 0)
      } catch (error) {
        if (!options.onError) throw error
        options.onError(error)
      }
    }
    for (const tree of [...this.trees, ...(options.linked ? this.linked : [])])
      follow(tree, () => listTreeObjects(store, tree, (part) => sizes.has(part)))
    for (const patch of this.patches)
      follow(patch, () => readChanges(store, patch).flatMap(({ before, after }) => [before, after]))
    return sizes
  }

  private addFiles(folder: string, files: Readonly<Record<string, string>>): void {
    for (const [name, hash] of Object.entries(files)) this.files.set(`${folder}/${name}`, hash)
  }

  private addCopy({ tree, linked }: CopySpec): void {
    this.trees.add(tree)
    if (linked) this.linked.add(linked.tree)
  }

  private addAnchors(delegation: string, anchors: readonly CheckedAnchor[]): void {
    const sources = this.sources.get(delegation) ?? { head: '', base: null }
    for (const anchor of anchors) this.proofs.push({ anchor, sources })
  }

  private addProofs(proofs: readonly Proof[]): void {
    for (const proof of proofs) {
      this.proofs.push(proof)
      this.trees.add(proof.sources.head).add(proof.sources.base ?? proof.sources.head)
    }
  }
}

export function loadContents(folder: string): Loaded & { readonly contents: Contents } {
  const contents = new Contents()
  return { ...loadRun(folder, (event) => contents.add(event)), contents }
}
