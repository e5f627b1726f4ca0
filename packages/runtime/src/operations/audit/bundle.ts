// A bundle is a gzipped tar file with the run's folder as `run/` and the content that it needs as `store/`.
import { messageOf, msg } from '@conductor/contract/internal/text'
import { inSlices, type Sliced } from '../../core/slices.ts'
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ConductorError, explain, isExhaustion } from '../../core/errors.ts'
import { makeFolders, remove } from '../../core/files.ts'
import { LEDGER } from '../../ledger/load.ts'
import { runFolder, storeFolder, type WorkspaceOption, resolveWorkspace } from '../../core/paths.ts'
import { Store } from '../../workspace/store.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { loadContents } from '../../workspace/run-contents.ts'

export interface ExportOptions extends WorkspaceOption {
  /** Defaults to `conductor-run-ID.tgz` in the workspace. */
  readonly out?: string | undefined
  /** Also pack what `.workspace({ link })` names, which `verify --rerun` needs and which can be large. */
  readonly linked?: boolean | undefined
}

/** Writes one file that can be verified anywhere. It holds the pinned sources, so share it as you would them. */
export async function exportRun(run: number, options: ExportOptions = {}): Promise<{ path: string; head: string }> {
  const workspace = resolveWorkspace(options)
  const { folder, bytes, sound, fold, contents } = loadContents(runFolder(workspace, run))
  const path = resolve(options.out ?? join(workspace, `conductor-run-${run}.tgz`))
  if (!existsSync(dirname(path)))
    throw new ConductorError('usage', msg`There is no folder ${dirname(path)}. Create it first.`)
  const taken = statSync(path, { throwIfNoEntry: false })
  if (taken && (!taken.isFile() || !/\.(tgz|gz)$/.test(path)))
    throw new ConductorError(
      'usage',
      msg`${path} exists, and is not a bundle. Name a new file, such as run-${run}.tgz.`,
    )
  const stage = mkdtempSync(join(tempRoot(), 'export-'))
  const draft = `${path}.${process.pid}.tmp`
  try {
    for (const file of ['spec.json', ...contents.files.keys()]) {
      if (!existsSync(join(folder, file)))
        throw new ConductorError(
          'damaged',
          msg`${join(folder, file)} is missing. See what else is: conductor verify ${run}`,
        )
      makeFolders(dirname(join(stage, 'run', file)))
      copyFileSync(join(folder, file), join(stage, 'run', file))
    }
    writeFileSync(join(stage, 'run', LEDGER), bytes.subarray(0, sound))
    const from = new Store(storeFolder(workspace))
    const to = new Store(join(stage, 'store'))
    mkdirSync(to.folder)
    await inSlices(copyObjects(from, to, contents.objects(from, { linked: options.linked ?? false }).keys()))
    await to.flush()
    const { create } = await import('tar')
    await create({ file: draft, cwd: stage, gzip: true, portable: true }, ['run', 'store'])
    renameSync(draft, path)
    return { path, head: fold.last.hash }
  } catch (error) {
    throw explain(error)
  } finally {
    removeWork(stage)
    remove(draft)
  }
}

export function* copyObjects(from: Store, to: Store, hashes: Iterable<string>): Sliced {
  for (const hash of hashes) {
    to.add(from.read(hash))
    yield
  }
}

/** Unpacks a bundle into `folder`. It may come from anyone, so only plain files are taken. */
export async function unpack(bundle: string, folder: string): Promise<void> {
  const { extract } = await import('tar')
  try {
    const filter = (_path: string, entry: object): boolean => 'type' in entry && entry.type === 'File'
    // Logs can be nearly all one byte, so no ratio tells a bomb from an honest bundle.
    await extract({
      file: bundle,
      cwd: folder,
      strict: true,
      preserveOwner: false,
      filter,
      maxDecompressionRatio: Infinity,
    })
  } catch (error) {
    if (isExhaustion(error)) throw error
    throw new ConductorError('damaged', msg`${bundle} is not a whole bundle (${messageOf(error)}). Export it again.`)
  }
}
