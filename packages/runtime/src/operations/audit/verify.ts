import { existsSync, lstatSync, mkdtempSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { RunStatus } from '@conductor/contract'
import {
  distinct,
  editText,
  messageOf,
  msg,
  type Text,
  toEnglish,
  withMessages,
  type Worded,
} from '@conductor/contract/internal/text'
import { type AnchorChecker, type Citable, createAnchorChecker } from '../../anchors/index.ts'
import { ConductorError, explain } from '../../core/errors.ts'
import { ifPresent, isWithin } from '../../core/files.ts'
import type { Proof } from '../../ledger/events.ts'
import { readHolder } from '../../ledger/lock.ts'
import { runFolder, storeFolder, resolveWorkspace } from '../../core/paths.ts'
import { lockFolder } from '../../ledger/read.ts'
import { projectState } from '../../ledger/state.ts'
import { judgeRun } from '../../ledger/verdict.ts'
import type { JobOptions } from '../options.ts'
import { readCitable } from '../../workspace/sources.ts'
import { hashFile } from '../../workspace/hash-file.ts'
import { inSlices, type Sliced } from '../../core/slices.ts'
import { Store } from '../../workspace/store.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { unpack } from './bundle.ts'
import { loadContents } from '../../workspace/run-contents.ts'
import { type Rerun, rerunCommands } from './rerun.ts'
import { findReproduced, listReproduced } from '../reproduced.ts'
import { chooseCommands, judgeProofsAgain, type ProofRerun } from './rerun-proofs.ts'
import { listSome } from '../../core/text.ts'

export interface VerifyOptions extends Pick<
  JobOptions,
  'cwd' | 'sandbox' | 'allowHosts' | 'allowRead' | 'env' | 'passEnv' | 'signal'
> {
  /** A digest that must be in the chain, or its first 12 or more digits. */
  readonly head?: string | undefined
  /** Also run the recorded commands again. For a bundle that needs the sandbox, unless `sandbox` says otherwise. */
  readonly rerun?: boolean | undefined
  /** With `rerun`: run only this reproduced finding's repro, without its fix and with it. */
  readonly finding?: string | undefined
}

export interface Verification {
  /** The record is whole. That says nothing of whether the run passed: see `status`. */
  readonly ok: boolean
  readonly problems: readonly string[]
  /** `null`: the ledger could not be read. */
  readonly run: number | null
  readonly status: RunStatus | null
  readonly head: string | null
  readonly checked: {
    readonly events: number
    readonly files: number
    readonly objects: number
    readonly anchors: number
  }
  /** How many events follow the one that `head` names. Nothing vouches for those. */
  readonly afterHead: number | null
  readonly reruns: readonly Rerun[]
  /** With `rerun`: one for each reproduced finding. */
  readonly proofs: readonly ProofRerun[]
}

/** Rechecks a run, or the bundle at a path: the chain, every recorded hash and every anchor. It needs no agent. */
export async function verify(target: number | string, options: VerifyOptions = {}): Promise<Verification> {
  if (options.head !== undefined && !/^[0-9a-f]{12,64}$/i.test(options.head))
    throw new ConductorError(
      'usage',
      msg`"${options.head}" is not a digest. Give the run's head, or at least its first 12 digits.`,
    )
  if (options.finding !== undefined && !options.rerun)
    throw new ConductorError('usage', msg`--finding names the proof to run again. Add --rerun.`)
  let stage: string | undefined
  try {
    if (typeof target === 'number') {
      const workspace = resolveWorkspace(options)
      return await verifyFolder(runFolder(workspace, target), new Store(storeFolder(workspace)), workspace, options)
    }
    if (!statSync(target, { throwIfNoEntry: false })?.isFile())
      throw new ConductorError(
        'not_found',
        msg`There is no bundle ${resolve(target)}. Give a run's id, or a file from conductor export.`,
      )
    stage = mkdtempSync(join(tempRoot(), 'bundle-'))
    await unpack(target, stage)
    return await verifyFolder(join(stage, 'run'), new Store(join(stage, 'store')), null, options)
  } catch (error) {
    if (!isDamage(error)) throw explain(error)
    const checked = { events: 0, files: 0, objects: 0, anchors: 0 }
    const problem = editText(messageOf(error), (text) => (stage ? text.replaceAll(stage, String(target)) : text))
    return {
      ok: false,
      problems: toEnglish([problem]),
      run: null,
      status: null,
      head: null,
      checked,
      afterHead: null,
      reruns: [],
      proofs: [],
    }
  } finally {
    if (stage) removeWork(stage)
  }
}

const isDamage = (error: unknown): error is ConductorError =>
  error instanceof ConductorError && (error.code === 'damaged' || error.code === 'format')

async function verifyFolder(
  folder: string,
  store: Store,
  workspace: string | null,
  options: VerifyOptions,
): Promise<Verification> {
  const live = readHolder(lockFolder(folder)) !== undefined
  const { fold, torn, contents } = loadContents(folder)
  const problems: Text[] = []
  const note = (error: unknown): void => {
    if (!isDamage(error)) throw error
    problems.push(messageOf(error))
  }
  const noting = (check: () => unknown): void => {
    try {
      check()
    } catch (error) {
      note(error)
    }
  }
  if (torn && !live) problems.push(msg`Line ${fold.last.seq + 1} of the ledger is torn. A resume sets it aside.`)
  const wanted = options.head?.toLowerCase()
  const at = wanted === undefined ? undefined : [...contents.hashes].findIndex((hash) => hash.startsWith(wanted))
  if (at === -1)
    problems.push(
      msg`The digest ${wanted} is not in the chain: the ledger was cut short or rewritten, or is another run's.`,
    )
  const { verdict } = fold
  if (verdict && !isDeepStrictEqual(JSON.parse(JSON.stringify(verdict)), JSON.parse(JSON.stringify(judgeRun(fold)))))
    problems.push(msg`The recorded verdict is not what the claims, reviews and answers in the ledger come to.`)

  for (const [path, hash] of contents.files) {
    const file = join(folder, path)
    // An owner that died between recording a file and renaming it left it as `.new`.
    const found = isWithin(folder, file) ? await hashIfFile(file) : ''
    const mayBeUnrenamed = found !== hash && contents.replaced.get(path)?.includes(found) === true
    if (found !== hash && !(mayBeUnrenamed && (await hashIfFile(`${file}.new`)) === hash))
      problems.push(msg`${path} ${existsSync(file) ? msg`does not match its recorded hash` : msg`is missing`}.`)
  }
  const objects = contents.objects(store, { linked: workspace !== null, onError: note })
  await inSlices(checkObjects(store, objects, note))
  const checker = createAnchorChecker((hash) => store.read(hash))
  for (const proof of contents.proofs) {
    noting(() => {
      const fault = anchorFault(checker, readCitable(store, proof.sources), proof)
      if (fault) problems.push(msg`An anchor does not hold. ${fault}`)
    })
  }

  const sandbox = options.sandbox ?? (workspace === null ? 'required' : 'auto')
  const { finding } = options
  const isDue = options.rerun && problems.length === 0
  const reproduced = !isDue ? [] : finding === undefined ? listReproduced(fold) : [findReproduced(fold, finding)]
  const commands = chooseCommands(fold, reproduced, finding !== undefined)
  const repeated = isDue ? await rerunCommands(fold, commands, store, { ...options, sandbox, workspace }) : []
  const reruns = repeated.map(({ rerun }) => rerun)
  const proofs = judgeProofsAgain(fold, reproduced, repeated)
  for (const one of proofs)
    if (one.problem) problems.push(msg`The proof of finding ${one.finding} does not hold now. ${one.problem}`)
  for (const { command, recorded, exitCode, error } of withMessages<Worded<Rerun, 'error'>[]>(reruns))
    if (exitCode !== recorded)
      problems.push(
        msg`\`${command}\` exited with code ${recorded} in the run. Now: ${error ?? msg`code ${exitCode}.`}`,
      )
  const absent = new Set(workspace === null ? repeated.flatMap(({ event }) => event.job.spec.dependencies ?? []) : [])
  if (problems.length > 0 && absent.size > 0)
    problems.push(
      msg`Its commands ran with ${listSome([...absent], 3)}, which this bundle does not hold. Name them under link in the contract, and export with --linked.`,
    )
  return toEnglish({
    ok: problems.length === 0,
    problems: distinct(problems),
    run: fold.first.run,
    status: projectState(fold, live).status,
    head: fold.last.hash,
    checked: {
      events: fold.last.seq,
      files: contents.files.size + 1,
      objects: objects.size,
      anchors: contents.proofs.length,
    },
    afterHead: at === undefined || at < 0 ? null : fold.last.seq - at - 1,
    reruns,
    proofs,
  })
}

const hashIfFile = async (file: string): Promise<string | undefined> =>
  ifPresent(() => lstatSync(file))?.isFile() ? (await inSlices(hashFile(file))).hash : undefined

function* checkObjects(store: Store, objects: ReadonlyMap<string, number>, onError: (error: unknown) => void): Sliced {
  for (const [hash, size] of objects) {
    try {
      yield* store.assertIntact({ hash, size })
    } catch (error) {
      onError(error)
    }
  }
}

const MASK = /\[redacted:\w+\]/

function anchorFault(checker: AnchorChecker, sources: Citable, { anchor }: Proof): Text | undefined {
  const result = checker.check(anchor, sources, { drift: 0 })
  if (result.ok) return undefined
  // The secret is not known here, so what stands around it is all that can be checked.
  const file = MASK.test(anchor.quote)
    ? (anchor.side === 'base' ? sources.base : sources.head)?.get(anchor.path)
    : undefined
  const squeeze = (text: string): string => text.normalize().replace(/\s+/g, '')
  const text = file && squeeze(checker.lines(file, anchor.lineStart, anchor.lineEnd)?.join('') ?? '')
  const end = anchor.quote
    .split(MASK)
    .map(squeeze)
    .reduce((from, part) => {
      const found = from < 0 ? -1 : (text?.indexOf(part, from) ?? -1)
      return found < 0 ? -1 : found + part.length
    }, 0)
  return text && end >= 0 ? undefined : result.message
}
