import { english, msg, type Text } from '@conductor/contract/internal/text'
import { type Rule, scan } from './rule.ts'

const MONTH_NAMES = [
  msg`January`,
  msg`February`,
  msg`March`,
  msg`April`,
  msg`May`,
  msg`June`,
  msg`July`,
  msg`August`,
  msg`September`,
  msg`October`,
  msg`November`,
  msg`December`,
]
const DAY_NAMES = [msg`Sunday`, msg`Monday`, msg`Tuesday`, msg`Wednesday`, msg`Thursday`, msg`Friday`, msg`Saturday`]
const MONTHS = MONTH_NAMES.map(english)
const WEEKDAYS = DAY_NAMES.map(english)

const MONTH = `(?<month>${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|Sept)\\b`
const DAY = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b'
const YEAR = '(?<year>(?:19|20)\\d\\d)'
const START = `(?<![\\w/.-])(?:(?<weekday>${WEEKDAYS.join('|')}),? )?`
const FORMS = [
  `${START}${YEAR}(?<mark>[-/])(?<month>[01]\\d)\\k<mark>(?<day>[0-3]\\d)(?![\\d/-])`,
  `${START}${DAY} (?:of )?${MONTH}(?:,? ${YEAR}\\b)?`,
  `${START}${MONTH}\\.? ${DAY}(?![%:]|[.,]\\d)(?:,? ${YEAR}\\b)?`,
  `(?<!\\d)(?:${YEAR} ?年 ?)?(?<month>[01]?\\d) ?月 ?(?<day>[0-3]?\\d) ?[日号]`,
].map((form) => new RegExp(form, 'g'))

export const dates: Rule = {
  name: msg`dates that cannot be`,
  topic: /\bdates?\b|schedule|timeline|deadline|correct|consisten|日期|排期|进度|正确/i,
  find: ({ prose }) =>
    FORMS.flatMap((form) =>
      scan(prose, form, (match) => {
        const fault = faultOf(match.groups ?? {})
        if (!fault) return undefined
        return {
          claim: msg`"${match[0]}" is not a date: ${fault}.`,
          reason: msg`Whatever is planned around it has no real day. Correct it, and check what depends on it.`,
          severity: 'high',
        }
      }),
    ),
}

function faultOf({ year, month = '', day, weekday }: Partial<Record<string, string>>): Text | undefined {
  const index = /\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month))
  const name = MONTH_NAMES[index]
  if (!name) return msg`there is no month ${Number(month)}`
  // With no year, a leap year gives February the benefit of the doubt.
  const calendar = Number(year ?? 2000)
  const length = new Date(Date.UTC(calendar, index + 1, 0)).getUTCDate()
  if (Number(day) === 0) return msg`there is no day 0`
  if (Number(day) > length)
    return year ? msg`${name} ${year} has ${length} days` : msg`${name} has at most ${length} days`
  const actual = DAY_NAMES[new Date(Date.UTC(calendar, index, Number(day))).getUTCDay()]
  return year && weekday && actual && weekday !== english(actual) ? msg`that day is a ${actual}` : undefined
}
