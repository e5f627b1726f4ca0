import { english } from '@conductor/contract/internal/text'
import { inert } from '@conductor/report/internal'
import { listClaims } from '../../ledger/claims.ts'
import type { Fold } from '../../ledger/fold.ts'
import { findingLane } from '../reproduced.ts'

export interface CommitMessage {
  /** Anyone's text, as is `body`. */
  readonly subject: string
  readonly body: string
  /** Conductor's own lines, such as `Proved-by: …`. */
  readonly trailers: readonly string[]
}

const LONGEST_SUBJECT = 72

/** The words with which GitHub, GitLab, Gitea, Bitbucket and Linear close or reopen an issue, and what names one. */
const KEYWORD =
  /\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|(?:resolv|complet)(?:e[sd]?|ing)|(?:implement|reopen)(?:s|ed|ing)?)\b/gi
const ISSUE =
  /^[\s:*_`([]*(?:(?:[Ii]ssues?|[Bb]ug|[Tt]icket)\s*)?(?:[\w./-]*[#!]\d|[Gg][HhLl]-\d|(?!(?:UTF|SHA|ISO|RFC|CVE|AES)-)[A-Z][A-Z\d_]+-\d|<?https?:\/\/\S+\/(?:issues?|pull|work_items|merge_requests|browse)\/)/
const SKIP_CI = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi
const TRAILER = /^([ \t]*(?:[a-z\d][\w-]*|BREAKING CHANGE))[ \t]*:(?!\/\/)[ \t]*/gim
/** Where git takes a message to end, and a patch to begin. */
const DIVIDER = /^(?=---(?:\s|$)|diff -|. -+ >8 -+$)/gm

/** The text for git. Its subject and body close no issue, skip no CI run and hold no trailer. */
export function formatMessage({ subject, body, trailers }: CommitMessage): string {
  const title = shorten(toLine(subject))
    .replace(/^((?:\w+-)+(?:by|test|id)|unproved) ?: ?/i, '$1 - ')
    .replace(/^(fixup|squash|amend)!/, '$1')
  const text = inert(body.replace(/\r\n?/g, '\n')).trim().replace(TRAILER, '$1 - ').replace(DIVIDER, '> ')
  const prose = [title.replace(DIVIDER, '> ') || 'Apply a patch', text].filter(Boolean).join('\n\n')
  const safe = prose
    .replace(KEYWORD, (word, at: number) => (ISSUE.test(prose.slice(at + word.length, at + 500)) ? 'Refs' : word))
    .replace(SKIP_CI, '($1)')
  return `${[safe, trailers.map((line) => line.replace(/[\r\n\0]+/g, ' ')).join('\n')].filter(Boolean).join('\n\n')}\n`
}

const toLine = (text: string): string => inert(text.replace(/\s+/g, ' ').trim())

function shorten(line: string): string {
  if (line.length <= LONGEST_SUBJECT) return line
  const start = line.slice(0, LONGEST_SUBJECT - 1).toWellFormed()
  return `${start.replace(/(?<=.{40}) \S*$/, '')}…`
}

/** One message for the patches of these lanes and findings. */
export function describeLanes(fold: Fold, lanes: readonly string[]): CommitMessage {
  const work = lanes.flatMap((lane) =>
    [...fold.delegations.values()].flatMap((record) => {
      const finding = listClaims(record).find(({ id }) => findingLane(id) === lane)
      if (finding) return { lane, subject: `Fix: ${firstSentence(finding.claim)}`, body: finding.reason ?? '' }
      const settled = record.lanes.get(lane)
      return typeof settled === 'object'
        ? { lane, ...describeWork(english(record.started.goal), settled.summary ?? '') }
        : []
    }),
  )
  const { run, name } = fold.first
  const [first = name, ...others] = new Set(work.map(({ subject }) => subject))
  const subject = others.length > 0 ? `${first}, and ${others.length} more` : first
  const paragraphs = work.map((one) => {
    const isInSubject = others.length === 0 && subject.length <= LONGEST_SUBJECT
    const text = [isInSubject ? '' : one.subject, one.body].filter(Boolean).join('\n')
    return text && work.length > 1 ? `- ${one.lane}: ${text}` : text
  })
  return {
    subject,
    body: [...paragraphs, `From Conductor run ${run} (${name}).`].filter(Boolean).join('\n\n'),
    trailers: [],
  }
}

/**
 * A writing lane is asked to head its summary with a subject. Where it did not, a goal of one short sentence serves.
 * A longer goal holds instructions for the agent, which stay out of the history.
 */
function describeWork(goal: string, summary: string): Omit<CommitMessage, 'trailers'> {
  const [headline = '', ...rest] = summary.trim().split('\n')
  if (headline.length <= LONGEST_SUBJECT && /[^\s.。:：!]$/.test(headline) && /\s|\p{sc=Han}/u.test(headline))
    return { subject: headline.replace(/^#+\s+/, ''), body: rest.join('\n').trim() }
  const task = goal.trim().replace(/^Fix this fault:/, 'Fix:')
  const isShort = task.length <= LONGEST_SUBJECT && firstSentence(task).length >= task.length - 1
  const subject = firstSentence(isShort || !headline ? task : summary)
  return { subject, body: subject.length >= summary.trim().length - 1 && !isShort ? '' : summary.trim() }
}

const firstSentence = (text: string): string => text.trim().split(/\.(?:\s|$)|[。\n]/)[0] ?? ''
