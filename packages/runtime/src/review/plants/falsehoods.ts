// Things that can be said of a line, which the rest of its file refutes. Each shape checks more than the letter of its
// claim: a reviewer may confirm a finding that has the wrong line number but is right in substance.
import type { Language } from './manner.ts'
import type { Random } from './random.ts'
import { bareCode, countTerm, type FileKind, findTerms, isComment } from './terms.ts'

export interface SourceFile {
  readonly path: string
  readonly kind: FileKind
  readonly language: Language
  readonly lines: readonly string[]
  /** The whole text in lower case. */
  readonly folded: string
  /** Whether a finding of the batch cites the line. Its quote would show the reviewer what the line says. */
  isCited(index: number): boolean
}

export interface Spot {
  readonly file: SourceFile
  readonly index: number
  readonly line: string
}

export interface Falsehood {
  /** A word of the cited line. */
  readonly term?: string
  /** Text that the file is said to hold, and does not. */
  readonly invented?: string
  readonly figure?: string
  readonly otherFigure?: string
  /** The index of the other line that the claim is about. */
  readonly other?: number
}

type Shape = (spot: Spot, random: Random) => Falsehood | undefined

const REACH = 30
const NUMBER = /(?<![\w.,:/#-])[1-9]\d{1,5}(?![\w:/-]|[.,]\d)/
const UNFINISHED = /todo|fixme|tbd|tbc|xxx|hack|wip|draft|unfinished|placeholder|待|草稿|未完成|暂定/
const WITHDRAWN =
  /optional|scope|defer|cancel|postpon|supersed|obsolete|deprecat|withdraw|可选|取消|暂缓|作废|废弃|推迟/
const EXITS = /\b(?:return|throw|raise|exit|break|continue|panic|goto|die|abort)/i
const DEFINITION = /\b(?:const|let(?: mut)?|var|function|def|fn|func|class)\s+(\w{3,40})\b|^\s*(\w{3,40})\s*:?=(?!=)/

const isStatement = ({ file, line }: Spot): boolean => file.kind === 'code' && /\w\(/.test(bareCode(line))
const isHeading = (line: string): boolean => /^\s*#/.test(line)
const isContent = ({ file, line }: Spot): boolean => (file.kind === 'code' ? !isComment(line) : !isHeading(line))

/** A nearby line with something on it, whose text the batch does not give away. */
function pickLine(
  { file, index }: Spot,
  random: Random,
  suits: (line: string, index: number) => boolean = () => true,
): number | undefined {
  const first = Math.max(0, index - REACH)
  const near = file.lines.slice(first, index + REACH + 1).flatMap((line, offset) => {
    const other = first + offset
    return other !== index && /\p{L}/u.test(line) && !file.isCited(other) && suits(line, other) ? other : []
  })
  return random.pick(near)
}

const pickTerm = ({ file, line }: Spot, random: Random): string | undefined => random.pick(findTerms(line, file.kind))

const usedNowhereElse: Shape = (spot, random) => {
  const { file, line } = spot
  if (file.kind === 'data' || !isContent(spot)) return undefined
  // Only a name that the line defines can plausibly be unused.
  const [, declared, assigned] = DEFINITION.exec(bareCode(line)) ?? []
  const term = file.kind === 'code' ? (declared ?? assigned) : pickTerm(spot, random)
  if (!term || countTerm(line, term) !== 1 || (file.kind === 'code' && /\b(?:export|pub)\b/.test(line)))
    return undefined
  const uses = (other: string): boolean => countTerm(file.kind === 'code' ? bareCode(other) : other, term) > 0
  return pickLine(spot, random, uses) === undefined ? undefined : { term }
}

const otherValue: Shape = (spot, random) => {
  const figure = isContent(spot) ? NUMBER.exec(spot.line.replace(/^\s*\d+[.)]\s/, ''))?.[0] : undefined
  if (!figure) return undefined
  const value = Number(figure)
  const isYear = value >= 1990 && value <= 2100
  const others = isYear ? [value + 1, value + 2, value - 1] : [value * 2, value * 3, value * 10, Math.ceil(value * 1.5)]
  const digits = spot.file.folded.replace(/(?<=\d)[,_ ](?=\d)/g, '')
  const otherFigure = random.shuffle(others.map(String)).find((one) => !digits.includes(one))
  const other = pickLine(spot, random, (line) => !/\d/.test(line))
  return otherFigure && other !== undefined ? { figure, otherFigure, other } : undefined
}

const misspelt: Shape = (spot, random) => {
  const term = pickTerm(spot, random)
  if (!term || !/^\w{5,}$/.test(term) || (spot.file.kind === 'prose' && !/^[A-Z]/.test(term))) return undefined
  const at = 2 + random.below(term.length - 3)
  const slips = [
    term.slice(0, at) + term.slice(at + 1),
    term.slice(0, at) + term.charAt(at + 1) + term.charAt(at) + term.slice(at + 2),
    term.endsWith('s') ? `${term.slice(0, -2)}s` : `${term}s`,
  ]
  const invented = random.shuffle(slips).find((slip) => !spot.file.folded.includes(slip.toLowerCase()))
  const other = pickLine(spot, random, (line) => countTerm(line, term) > 0)
  return invented && other !== undefined ? { term, invented, other } : undefined
}

const repeated: Shape = (spot, random) => {
  const { file, line, index } = spot
  if (file.kind === 'code' ? !isStatement(spot) || /[{(:,]\s*$/.test(line) : !isContent(spot)) return undefined
  const terms = findTerms(line, file.kind)
  const resembles = (other: string): boolean => terms.every((term) => other.includes(term))
  if (terms.length === 0 || file.lines.some((other, at) => at !== index && resembles(other))) return undefined
  const other = pickLine(spot, random, (text, at) => at > index && !terms.some((term) => text.includes(term)))
  return other === undefined ? undefined : { other }
}

const unfinished: Shape = (spot, random) => {
  const { file, index } = spot
  if (!isContent(spot) || UNFINISHED.test(file.folded)) return undefined
  const other = pickLine(spot, random, (_, at) => at < index && at >= index - 3)
  const prose = file.language === 'zh' ? '{待定|待确认|待补充}' : '{TBD|TODO|DRAFT}'
  const invented = random.expand(file.kind === 'prose' ? prose : '{TODO|FIXME|HACK}')
  return other === undefined ? undefined : { invented, other }
}

const endsHere: Shape = ({ file, line, index }) => {
  const opens = file.kind === 'prose' ? isHeading(line) || /[:：,，]\s*$/.test(line) : /[{([:,]\s*$/.test(line)
  if (!opens || file.lines.some((_, at) => at > index && file.isCited(at))) return undefined
  return file.lines.slice(index + 1, index + REACH).filter((other) => other.trim()).length >= 3 ? {} : undefined
}

const redefined: Shape = (spot, random) => {
  const { file, line, index } = spot
  const [, declared, assigned] = file.kind === 'code' ? (DEFINITION.exec(bareCode(line)) ?? []) : []
  const term = declared ?? assigned
  if (!term) return undefined
  // Any other binding of the name, a parameter included, could pass for the second definition.
  const binds = new RegExp(
    `\\b${term}\\b[^(]{0,60}(?<![=!<>])=(?!=)|\\b(?:const|let|var|function|def|fn|func|class|for|as)\\b[^=]{0,120}\\b${term}\\b|\\b${term}\\b.{0,60}=>`,
  )
  if (file.lines.some((other, at) => at !== index && other.includes(term) && binds.test(other))) return undefined
  const other = pickLine(spot, random, (text, at) => at > index && !text.includes(term))
  return other === undefined ? undefined : { term, other }
}

const unreachable: Shape = (spot, random) => {
  const { file, line, index } = spot
  if (!isStatement(spot) || !/^\s/.test(line)) return undefined
  if (file.lines.slice(Math.max(0, index - REACH), index).some((other) => EXITS.test(other))) return undefined
  const other = pickLine(spot, random, (_, at) => at < index && at >= index - 4)
  return other === undefined ? undefined : { other }
}

const swallowed: Shape = (spot, random) => {
  const { file, index } = spot
  if (!isStatement(spot) || !/\.(?:[cm]?[jt]sx?|py|java|kt|cs|php)$/.test(file.path)) return undefined
  if (/\btry\b|catch|except|suppress/.test(file.folded)) return undefined
  const other = pickLine(spot, random, (_, at) => at > index && at <= index + 12)
  return other === undefined ? undefined : { other }
}

const withdrawn: Shape = (spot, random) => {
  const { file } = spot
  if (!isContent(spot) || WITHDRAWN.test(file.folded)) return undefined
  const prose = file.language === 'zh' ? '{已取消|暂缓|已作废}' : '{out of scope|deferred|cancelled|superseded}'
  return { invented: random.expand(file.kind === 'prose' ? prose : '{deprecated|obsolete|superseded}') }
}

/** Fits any line of any file, so there is always a plant. */
export const danglingReference = ({ file }: Spot, random: Random): Falsehood => {
  const extension = /\.\w{1,8}$/.exec(file.path)?.[0] ?? ''
  const prose = file.language === 'zh' ? '{附录|附件|附表}' : '{Appendix|Annex|Schedule|Exhibit} '
  const stem = random.expand(file.kind === 'prose' ? prose : '{legacy|compat|shared|old}{_|-}{defaults|rules|setup}')
  for (let number = 2 + random.below(5); ; number = number * 2 + 1) {
    const name = file.kind === 'prose' || file.folded.includes(stem) ? `${stem}${number}` : stem
    if (!file.folded.includes(name.toLowerCase())) return { invented: file.kind === 'prose' ? name : name + extension }
  }
}

export const SHAPES = {
  usedNowhereElse,
  otherValue,
  misspelt,
  repeated,
  unfinished,
  endsHere,
  redefined,
  unreachable,
  swallowed,
  withdrawn,
  danglingReference,
} satisfies Record<string, Shape>

export type ShapeName = keyof typeof SHAPES
