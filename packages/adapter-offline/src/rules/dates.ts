import { type Rule, scan } from './rule.ts'

const MONTHS = 'January February March April May June July August September October November December'.split(' ')
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')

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
  name: 'dates that cannot be',
  topic: /\bdates?\b|schedule|timeline|deadline|correct|consisten|日期|排期|进度|正确/i,
  find: ({ prose }) =>
    FORMS.flatMap((form) =>
      scan(prose, form, (match) => {
        const fault = faultOf(match.groups ?? {})
        if (!fault) return undefined
        return {
          claim: `"${match[0]}" is not a date: ${fault}.`,
          reason: 'Whatever is planned around it has no real day. Correct it, and check what depends on it.',
          severity: 'high',
        }
      }),
    ),
}

function faultOf({ year, month = '', day, weekday }: Partial<Record<string, string>>): string | undefined {
  const index = /\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month))
  const name = MONTHS[index]
  if (!name) return `there is no month ${Number(month)}`
  // With no year, a leap year gives February the benefit of the doubt.
  const calendar = Number(year ?? 2000)
  const length = new Date(Date.UTC(calendar, index + 1, 0)).getUTCDate()
  if (Number(day) === 0) return 'there is no day 0'
  if (Number(day) > length) return year ? `${name} ${year} has ${length} days` : `${name} has at most ${length} days`
  const actual = WEEKDAYS[new Date(Date.UTC(calendar, index, Number(day))).getUTCDay()]
  return year && weekday && weekday !== actual ? `that day is a ${actual}` : undefined
}
