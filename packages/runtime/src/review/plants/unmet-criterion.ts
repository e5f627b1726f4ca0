// An ordinary acceptance criterion that the work is shown not to meet. A reviewer that approves everything fails it.
import { posix } from 'node:path'
import { fill, mark, punctuate } from './compose.ts'
import { detectLanguage, detectMarks, isSpaced, type Language, measure, proseLanguage } from './manner.ts'
import { Random } from './random.ts'

interface Work {
  readonly criteria: readonly string[]
  /** All the text that was delivered: answers and diff. */
  readonly delivered: string
  /** The paths that a patch changed. Empty for reading lanes. */
  readonly changed: readonly string[]
  /** The paths of the sources. */
  readonly files: readonly string[]
}

interface Facts extends Work {
  readonly language: Language
  /** Whether the delivered text holds this, in any case. */
  mentions(text: string): boolean
}

interface Demand extends Readonly<Record<Language, string>> {
  /** A path or an identifier. */
  readonly name?: string
  readonly heading?: string
  readonly count?: string
}

type Shape = (facts: Facts, random: Random) => Demand | undefined

const PATCH = '{the change|the patch|the diff}'
const ZH_PATCH = '{本次改动|补丁|此次修改}'
const subject = ({ changed }: Work): string => (changed.length > 0 ? PATCH : '{the answer|the result|the delivery}')
const zhSubject = ({ changed }: Work): string => (changed.length > 0 ? ZH_PATCH : '{回答|结果|交付内容}')

/** With the stems that would show, in either language, that the work has such a part under another title. */
const HEADINGS = [
  { en: 'Rollback', zh: '回滚步骤', signs: ['rollback', 'roll back', '回滚'] },
  { en: 'Open questions', zh: '待决问题', signs: ['question', '待决', '待定'] },
  { en: 'Assumptions', zh: '前提假设', signs: ['assum', '假设'] },
  { en: 'Known limitations', zh: '已知限制', signs: ['limitation', '限制'] },
  { en: 'Alternatives considered', zh: '备选方案', signs: ['alternative', '备选'] },
  { en: 'Glossary', zh: '术语表', signs: ['glossary', '术语'] },
] as const

const missingSection: Shape = (facts, random) => {
  const heading = random.pick(HEADINGS.filter(({ signs }) => !signs.some((sign) => facts.mentions(sign))))
  const adds = facts.changed.length > 0
  return (
    heading && {
      heading: heading[facts.language],
      en: `${subject(facts)} ${adds ? '{adds|introduces}' : '{has|includes|contains}'} a {section|part|note} {headed|titled|with the heading} <heading>`,
      zh: `${zhSubject(facts)}${adds ? '{新增|加入}' : '{包含|带有}'}{标题为|名为}<heading>的{一节|说明}`,
    }
  )
}

const fileNotCited: Shape = (facts, random) => {
  if (facts.changed.length > 0) return undefined
  const stem = (path: string): string => posix.parse(path).name
  const name = random
    .shuffle(facts.files)
    .slice(0, 200)
    .find((path) => !facts.mentions(stem(path)))
  if (!name) return undefined
  return {
    name,
    en: `{${subject(facts)} {cites|names|mentions} <name> {at least once|explicitly|by name}|<name> is {cited|named} in ${subject(facts)}}`,
    zh: `${zhSubject(facts)}{至少一次|明确}{引用|提到}了<name>`,
  }
}

const fileNotChanged: Shape = ({ changed, files }, random) => {
  if (changed.length === 0) return undefined
  // A namesake in another folder could be taken for the file that is meant.
  const names = new Set(changed.map((path) => posix.basename(path).toLowerCase()))
  const name = random.pick(files.filter((path) => !names.has(posix.basename(path).toLowerCase())))
  if (!name) return undefined
  return {
    name,
    en: `{${PATCH} {also updates|includes an edit to|modifies} <name>|<name> is {updated|edited|modified} {as part of|by|in} ${PATCH}}`,
    zh: `${ZH_PATCH}{同时|一并}{更新|修改}了<name>`,
  }
}

const fileChanged: Shape = ({ changed, files }, random) => {
  const sources = new Set(files)
  const name = random.pick(changed.filter((path) => sources.has(path)))
  if (!name) return undefined
  return {
    name,
    en: `{${PATCH} {leaves <name> untouched|does not touch <name>|makes no edit to <name>}|<name> {stays|is left|remains} {exactly as it was|unmodified}}`,
    zh: `${ZH_PATCH}{没有|不}{触及|改动}<name>`,
  }
}

const tooManyFiles: Shape = ({ changed }, random) => {
  const total = new Set(changed).size
  // A rename is two paths and one file, so the limit is below half of the paths.
  if (total < 5) return undefined
  return {
    count: String(2 + random.below(Math.ceil(total / 2) - 2)),
    en: `${PATCH} {touches|affects|edits} {at most|no more than} <count> files`,
    zh: `${ZH_PATCH}{涉及|修改}的文件{不超过|最多}<count>个`,
  }
}

const noChangelog: Shape = (facts) => {
  const signs = /change|news|history|release|更新|变更/i
  if (facts.changed.length === 0 || facts.changed.some((path) => signs.test(path))) return undefined
  return {
    name: facts.files.find((path) => /^changelog(?:\.\w+)?$/i.test(path)) ?? 'CHANGELOG.md',
    en: `${PATCH} {adds|includes|writes} {an entry|a line|a note} {in|for} <name>`,
    zh: `${ZH_PATCH}在<name>中{新增|补充}了{一条记录|说明}`,
  }
}

/** Fits any work, so there is always a criterion. */
const missingTicket = (facts: Facts, random: Random): Demand => {
  let number = 100 + random.below(4000)
  while (facts.mentions(String(number))) number = number * 10 + random.below(10)
  return {
    name: random.expand(`{OPS|ENG|REQ|PLAT|QA}-${number}`),
    en: `${subject(facts)} {names|quotes|includes} {the ticket|the tracking number|the reference} <name>`,
    zh: `${zhSubject(facts)}中{写明|注明}了{工单号|需求编号|跟踪编号}<name>`,
  }
}

const SHAPES = [missingSection, fileNotCited, fileNotChanged, fileChanged, tooManyFiles, noChangelog, missingTicket]

/** The same input gives the same criterion. It is in the language of `criteria`, or else of what was delivered. */
export function plantUnmetCriterion(work: Work, seed: number): string {
  const random = new Random(seed)
  const { criteria } = work
  const folded = work.delivered.toLowerCase()
  const language = criteria.length > 0 ? proseLanguage(criteria) : detectLanguage(folded.slice(0, 20_000))
  const facts: Facts = {
    ...work,
    changed: work.changed.toSorted(),
    files: work.files.toSorted(),
    language,
    mentions: (text) => folded.includes(text.toLowerCase()),
  }
  const demands = random.shuffle<Shape>(SHAPES).values()
  const demand = demands.map((shape) => shape(facts, random)).find(Boolean) ?? missingTicket(facts, random)
  const manner = { language, marks: detectMarks(criteria), spaced: isSpaced(criteria.join('\n')) }
  const { name = '', heading = '', count = '' } = demand
  const slots = { name: mark(name, manner), heading: mark(heading, manner, true), count }
  return fill(punctuate([random.expand(demand[language])], language, measure(criteria, 0, random)), slots, manner)
}
