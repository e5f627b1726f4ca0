// A task that has landed, as a commit and as a row.
import type { ChosenPatch } from '@conductor/contract'
import { joinGiven, many, msg, type Text, type Worded } from '@conductor/contract/internal/text'
import type { Trailers } from '@conductor/done'
import type { Shop } from './gates.ts'
import type { Passing, Task } from './task.ts'

const LONGEST_SUBJECT = 72

export interface Landed extends Worded<ChosenPatch, 'warnings'> {
  readonly provedBy: readonly string[]
  readonly note: Text
  readonly detail: readonly Text[]
}

export function describeLanded({ done }: Shop, task: Task, verdict: Passing): Landed {
  const { patch, provedBy, expectations, packages, unproven } = verdict
  const trailers: Trailers = {
    provedBy,
    changesTests: [...new Set(expectations.map(done.nameTest))],
    unproved: provedBy.length === 0 && unproven === null ? [task.tests?.untestable ?? ''] : [],
  }
  const adds = packages.length > 0 ? [msg`adds ${packages.join(', ')}`] : []
  const { setbacks } = task
  const dropped = task.tests?.dropped ?? []
  const note = [
    ...(unproven === null ? [] : [msg`no proof, accepted by you`]),
    done.describeProof(trailers),
    ...adds,
    ...(dropped.length > 0 ? [msg`${many(dropped.length, 'wrong test')} dropped`] : []),
    ...(setbacks.length > 0 ? [msg`${many(setbacks.length, 'problem')} fixed`] : []),
  ]
  const warnings = [
    ...(expectations.length > 0
      ? [msg`The task ${patch.lane} changes what old tests expect:\n${done.describeProblems(expectations)}`]
      : []),
    ...(packages.length > 0
      ? [msg`The task ${patch.lane} adds packages, which you have to install: ${packages.join(', ')}`]
      : []),
  ]
  const lines = done.formatTrailers(trailers)
  return {
    patch,
    message: writeMessage(task.planned.brief.trim(), task.summary.trim()),
    trailers: lines,
    warnings,
    provedBy,
    note: joinGiven(note, ', '),
    detail: [
      ...lines,
      ...setbacks.map((setback) => msg`Fixed: ${setback}`),
      ...dropped.map((name) => msg`Dropped: ${name}`),
    ],
  }
}

/** The brief's first sentence is the subject. Where that is too long, the headline of the implementer's summary is. */
function writeMessage(brief: string, summary: string): string {
  const [first = ''] = brief.split(/\n|(?<=[.!?])\s+(?=\p{Lu})|(?<=。)/u)
  const sentence = first.trim().replace(/[.。]$/, '')
  const [line = '', ...rest] = summary.split('\n')
  const hasHeadline = line.length <= LONGEST_SUBJECT && !/[.。]$/.test(line)
  const why = hasHeadline && rest.length > 0 ? rest.join('\n') : summary
  const paragraphs =
    sentence.length <= LONGEST_SUBJECT
      ? [sentence, brief.slice(first.length), why]
      : [hasHeadline ? line : sentence, brief, why]
  return [...new Set(paragraphs.map((paragraph) => paragraph.trim()).filter(Boolean))].join('\n\n')
}
