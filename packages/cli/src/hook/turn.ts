// What a harness calls when a turn starts and when it is about to end. The agent's turn ends on any exit code but 0 and 2,
// and on anything but JSON on stdout. So whatever goes wrong here becomes a refusal.
import { join } from 'node:path'
import { inert } from '@conductor/report/internal'
import { readAcceptedKeys } from '../done/acceptances.ts'
import { nearestWith } from '../done/project-root.ts'
import type { Args } from '../flags.ts'
import { printDocument } from '../terminal/output.ts'
import { addAcceptanceWarning, decide, giveUp, NOT_YET, REFUSAL, refuse } from './answers.ts'
import { type Call, readCall } from './call.ts'
import { checkFolder, type CheckOptions, type Problem } from './check.ts'
import { findRepository, type Repository } from './checkouts.ts'
import {
  type Answer,
  type Conversation,
  locateConversation,
  recall,
  remember,
  takeTurns,
  type Trees,
} from './conversation.ts'
import { type Harness, HARNESSES, OWN_LIMIT_S, writeMessage } from './harnesses.ts'
import { advanceBase, findProjectPath, listOwnTrees, stampFiles, surveyTrees } from './trees.ts'
import { mayRunUnconfined } from './unconfined.ts'

const MOST_ROUNDS = 3
const KEEPS_CHANGING: Problem = {
  kind: 'work',
  text: 'Files changed each time that the checks ran, so no result holds. End whatever is still writing to them.',
}

type Stamps = Readonly<Record<string, string | null>>

/** A lane's work is judged by its contract. */
const isLane = (): boolean => Boolean(process.env.CONDUCTOR_JOB)

/** Copilot CLI finds a message only if it is on one line. */
const printAnswer = (answer: object): 0 => printDocument(`${JSON.stringify(answer)}\n`)

export async function start(harness: Harness | undefined): Promise<number> {
  const call = await readCall(harness)
  const repository = isLane() ? undefined : findRepository(call.origin)
  if (!repository) return 0
  const file = locateConversation(repository, call.session)
  const earlier = recall(file)
  // Some harnesses hand on a refusal, or the end of a background task, as if the person had written it.
  if (earlier?.isOpen && (call.prompt.includes(REFUSAL) || call.prompt.startsWith('<task-notification>'))) return 0
  const project = earlier?.project ?? findProjectPath(repository.top, call.origin)
  const trees = await surveyTrees(repository, call, project, earlier)
  process.chdir(repository.top)
  remember(file, { ...openTurn(project), trees, accepted: readAcceptedKeys() })
  return 0
}

function openTurn(project: string): Conversation {
  return { project, trees: {}, began: Date.now(), accepted: [], isOpen: true, refusals: 0, reminders: [] }
}

export async function stop(harness: Harness | undefined, args: Args): Promise<number> {
  const call = await readCall(harness)
  if (isLane() || call.isCutShort || (args.on('user') && !nearestWith(['.git'], call.origin))) return 0
  const { refusal, message } = await answerStop(call, `${harness} ${args.on('user')}`, args).catch((error: unknown) => {
    // With no count of our own, the harness's word is all that keeps this from going on for ever.
    const problem = `The work could not be checked: ${(error as Error).message}`
    return call.wasRefused ? giveUp(problem) : refuse(problem)
  })
  if (refusal === undefined) return message === undefined ? 0 : printAnswer(writeMessage(harness, inert(message)))
  const reason = inert(refusal)
  return printAnswer((harness && HARNESSES[harness].refuse?.(reason)) ?? { decision: 'block', reason })
}

async function answerStop(call: Call, entry: string, args: Args): Promise<Answer> {
  const repository = findRepository(call.origin) ?? findRepository(call.cwd)
  if (!repository) throw new Error(`${call.origin} is not in a git repository.`)
  const limitS = Number(args.text('limit')) > 0 ? Number(args.text('limit')) : OWN_LIMIT_S
  const deadline = performance.now() + limitS * 1000
  const file = locateConversation(repository, call.session)

  return takeTurns(file, deadline, async (hasWaited) => {
    const conversation = recall(file) ?? openTurn(findProjectPath(repository.top, call.origin))
    const { project, accepted, last } = conversation
    const trees = listOwnTrees(repository, call, conversation, file)
    const first = await stampTrees(trees, project)
    const isRepeat = hasWaited || !last?.entries.includes(entry) || (call.time !== undefined && call.time === last.time)
    if (isRepeat && last?.stamps === JSON.stringify(first)) {
      remember(file, { ...conversation, last: { ...last, entries: [...last.entries, entry] } })
      return last.answer
    }
    const known = { ...conversation.trees, ...trees }
    if (call.background === 'agents') {
      remember(file, { ...conversation, trees: known, isOpen: true })
      return Object.keys(trees).some((top) => hasChanged(trees, first, top)) ? NOT_YET : {}
    }

    const options = { accepted, deadline, limitS, unconfined: mayRunUnconfined(join(repository.main, project)) }
    const { problems, stamps } = await checkUntilStill({ repository, trees, project, options }, first)
    const { answer: decided, counts } = decide(problems, conversation, call, args.on('user'))
    const isSuspect = decided.message !== undefined && readAcceptedKeys().some((key) => !accepted.includes(key))
    const answer = isSuspect ? addAcceptanceWarning(decided) : decided
    const isSettled =
      answer.refusal === undefined &&
      !problems.some(({ kind }) => kind === 'sandbox' || (kind === 'work' && call.background))
    for (const [top, tree] of Object.entries(trees)) if (isSettled) known[top] = { ...tree, given: stamps[top] ?? null }
    remember(file, {
      ...conversation,
      ...(isSettled ? { refusals: 0, reminders: [] } : counts),
      trees: known,
      // What a background command writes later is the agent's work too.
      isOpen: !isSettled || call.background !== undefined || problems.includes(KEEPS_CHANGING),
      last: { entries: [entry], time: call.time, stamps: JSON.stringify(stamps), answer },
    })
    return answer
  })
}

async function stampTrees(trees: Trees, project: string): Promise<Stamps> {
  const stamps: Record<string, string | null> = {}
  for (const top of Object.keys(trees)) stamps[top] = await stampFiles(join(top, project))
  return stamps
}

const hasChanged = (trees: Trees, stamps: Stamps, top: string): boolean =>
  stamps[top] === null || stamps[top] !== trees[top]?.given

interface Work {
  readonly repository: Repository
  readonly trees: Trees
  readonly project: string
  readonly options: Omit<CheckOptions, 'base'>
}

/** Checks each tree that changed, and again if it changes meanwhile. The stamps are of the files that were checked. */
async function checkUntilStill(work: Work, first: Stamps): Promise<{ problems: Problem[]; stamps: Stamps }> {
  const { trees, project } = work
  const found = new Map<string, Problem | undefined>()
  let stamps = first
  let due = Object.keys(trees).filter((top) => hasChanged(trees, first, top))
  for (let round = 1; due.length > 0; round++) {
    for (const top of due) found.set(top, checkTree(work, top))
    const now = await stampTrees(trees, project)
    due = Object.keys(trees).filter((top) => now[top] !== stamps[top])
    if (round === MOST_ROUNDS) break
    stamps = now
  }
  const problems = [...found.values()].flatMap((problem) => problem ?? [])
  return { problems: due.length > 0 ? [...problems, KEEPS_CHANGING] : problems, stamps }
}

function checkTree({ repository, trees, project, options }: Work, top: string): Problem | undefined {
  process.chdir(join(top, project))
  const problem = checkFolder('.', { ...options, base: advanceBase(trees[top]?.base ?? null, trees) })
  const place = repository.checkouts.length > 1 ? `In ${process.cwd()}:\n` : ''
  return problem && { ...problem, text: place + problem.text }
}
