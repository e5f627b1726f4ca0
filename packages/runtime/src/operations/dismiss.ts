// Dismissing findings: entries in a file that the team commits. No run changes.
import { join } from 'node:path'
import type { ClaimRecord, Dismissal } from '@conductor/contract'
import { type English, type Finding, msg } from '@conductor/contract/internal/text'
import { createAnchorChecker } from '../anchors/index.ts'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError, explain } from '../core/errors.ts'
import { readIfPresent, replaceFile } from '../core/files.ts'
import { resolveWorkspace, runFolder, storeFolder, type WorkspaceOption } from '../core/paths.ts'
import { Secrets } from '../core/secrets.ts'
import { judgeClaims } from '../ledger/claims.ts'
import { userName } from '../ledger/control.ts'
import { worse } from '../ledger/gate.ts'
import { loadRun } from '../ledger/load.ts'
import { projectState } from '../ledger/state.ts'
import { DISMISSALS_FILE } from '../since/content.ts'
import { formatDismissals, parseDismissals } from '../since/dismissals-file.ts'
import { citeCode, createLineReader } from '../since/lines.ts'
import { recordOwnDismissals } from '../since/own-dismissals.ts'
import { readCitable } from '../workspace/sources.ts'
import { Store } from '../workspace/store.ts'

export interface DismissalsFile extends WorkspaceOption {
  /** Defaults to conductor.dismissals.json in the workspace. */
  readonly file?: string | undefined
}

export interface DismissOptions extends DismissalsFile {
  readonly reason: string
  /** Defaults to this system's user. */
  readonly by?: string | undefined
}

export interface RecordedFinding {
  readonly finding: English<Finding>
  /** One for each claim merged into it. None for a finding that a playbook's own code made, which cannot be dismissed. */
  readonly claims: readonly ClaimRecord[]
}

/** A run's findings, each with what a dismissal of it would record. */
export async function recordFindings(run: number, options: WorkspaceOption = {}): Promise<RecordedFinding[]> {
  const workspace = resolveWorkspace(options)
  const { fold } = loadRun(runFolder(workspace, run))
  const store = new Store(storeFolder(workspace))
  const readLines = createLineReader(createAnchorChecker((hash) => store.read(hash)))
  const own = new Set(fold.result?.findings?.flatMap((one) => (typeof one === 'string' ? [] : one.id)))
  return projectState(fold, false).findings.map((finding) => {
    const record = fold.delegations.get(finding.delegation)
    if (!record || own.has(finding.id)) return { finding, claims: [] }
    const sources = readCitable(store, record.started.trees)
    const members = new Set([finding, ...finding.duplicates].map(({ id }) => id))
    const claims = judgeClaims(fold, record)
      .filter(({ claim }) => members.has(claim.id))
      .map(({ claim: { claim, severity, claimedSeverity, evidence } }) => ({
        fingerprint: finding.fingerprint,
        claim,
        severity: worse(severity, claimedSeverity),
        cites: evidence.map((at) => citeCode(readLines(sources[at.side ?? 'head']?.get(at.path)), at)),
      }))
    return { finding, claims }
  })
}

/** Dismisses a finding, named by its fingerprint or id, until the code that it cites changes. Gives the new entries. */
export async function dismiss(run: number, finding: string, options: DismissOptions): Promise<Dismissal[]> {
  const { reason, by = userName() } = options
  if (typeof reason !== 'string' || !reason.trim())
    throw new ConductorError('usage', msg`A dismissal needs a reason, for whoever reads it later. Add --reason TEXT.`)
  const found = pick(await recordFindings(run, options), finding)
  if (!found) throw noSuchFinding(run, finding)
  if (found.claims.length === 0)
    throw new ConductorError(
      'usage',
      msg`A program made the finding ${finding}, and no agent, so it cannot be dismissed. Mend what it found.`,
    )
  const at = new Date().toISOString()
  const dismissals = found.claims.map((claim) => ({ ...claim, reason: reason.trim(), by, at }))
  await addDismissals(dismissals, options)
  return dismissals
}

/** Each replaces any entry for the same claim on the same code. */
export async function addDismissals(dismissals: readonly Dismissal[], options: DismissalsFile = {}): Promise<void> {
  const identify = ({ claim, cites }: Dismissal): string =>
    JSON.stringify([claim, cites.map(({ path, code, context }) => [path, code, context])])
  const { redact } = new Secrets(process.env)
  const added = dismissals.map((one) => ({ ...one, reason: redact(one.reason) }))
  editFile(options, (old) => [...new Map([...old, ...added].map((one) => [identify(one), one])).values()])
  recordOwnDismissals(resolveWorkspace(options), added)
}

/** Takes a dismissal back, and gives the entries that were removed. A fingerprint needs no run to be there. */
export async function undoDismissal(run: number, finding: string, options: DismissalsFile = {}): Promise<Dismissal[]> {
  const isInFile = readFile(options).some(({ fingerprint }) => fingerprint === finding)
  const fingerprint = isInFile ? finding : pick(await recordFindings(run, options), finding)?.finding.fingerprint
  if (!fingerprint) throw noSuchFinding(run, finding)
  const removed = readFile(options).filter((one) => one.fingerprint === fingerprint)
  if (removed.length === 0)
    throw new ConductorError(
      'not_found',
      msg`${filePath(options)} has no dismissal of ${finding}, so there is nothing to undo.`,
    )
  editFile(options, (old) => old.filter((one) => one.fingerprint !== fingerprint))
  return removed
}

const pick = (all: readonly RecordedFinding[], name: string): RecordedFinding | undefined =>
  all.find(
    ({ finding }) => finding.fingerprint === name || [finding, ...finding.duplicates].some(({ id }) => id === name),
  )

const noSuchFinding = (run: number, name: string): ConductorError =>
  new ConductorError(
    'not_found',
    msg`Run ${run} has no finding "${name}". Each one's fingerprint is in: conductor report ${run}`,
  )

const filePath = (options: DismissalsFile): string => options.file ?? join(resolveWorkspace(options), DISMISSALS_FILE)

const readFile = (options: DismissalsFile): Dismissal[] =>
  parseDismissals(readIfPresent(filePath(options))?.toString(), filePath(options))

function editFile(options: DismissalsFile, edit: (old: readonly Dismissal[]) => readonly Dismissal[]): void {
  refuseInsideLane(msg`dismiss a finding`)
  try {
    replaceFile(filePath(options), formatDismissals(edit(readFile(options))), { durable: true })
  } catch (error) {
    throw explain(error)
  }
}
