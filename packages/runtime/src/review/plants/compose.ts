// Turns templates into a claim and a reason. `{a|b}` is a choice, and `<name>` is a slot.
import type { Language, Manner, TextManner } from './manner.ts'
import type { Random } from './random.ts'

/** Clauses without a capital or a full stop. */
export interface Wording {
  /** What is asserted. Every claim holds it. */
  readonly fact: string
  /** Can follow the fact after "so". */
  readonly effect: string
  readonly why: string
  readonly remedy: string
}

export type Phrasebook = Readonly<Record<Language, Wording>>
export type Slots = Readonly<Record<string, string>>

const DRAFTS = 6
const STOP = { en: '.', zh: '。' } as const
const THEREFORE = {
  en: '{, so|, and so|, which means|; as a result|, meaning} ',
  zh: '，{因此|所以|这样|结果|于是}',
} as const

// These only lengthen a reason. They assert nothing that could be disputed, since true plants use them too.
const ASIDES = {
  en: [
    '{this|it|that} {is|seems|looks} {easy|simple} to {miss|overlook|skip} {in|on|during} a {quick|first|casual} {read|pass|look}',
    'the {cost|effort|price} of {fixing|correcting|repairing} {it|this} {now|today|early} is {small|low|modest}',
    '{I|we} {read|checked|examined} the {surrounding|nearby|neighbouring} {lines|text|material} {as well|too|for context}',
    '{it|this} {deserves|needs|merits} {attention|action|thought} {before|ahead of} {sign-off|approval|release}',
    '{anyone|everyone|someone} {building|relying|depending} on {it|this} {later|next|afterwards} {inherits|carries|gets} {the|that} {problem|fault|risk}',
    '{finding|tracing|diagnosing} {it|this} {afterwards|later|then} {would|will|could} {take longer|be harder|cost more}',
    '{this|it|that} {goes beyond|is beyond|exceeds} {mere|plain|simple} {style|taste|tidiness}',
    '{leaving|keeping} {it|this|things} {unchanged|so|unfixed} {only|merely|just} {defers|postpones|delays} the {work|repair|trouble}',
    '{a|the} {fix|correction|repair} {should|can|would} {stay|remain|be} {local|small|contained}, {with|causing|needing} {little|minimal} {rework|disruption|churn}',
    '{similar|related|comparable} {places|spots|passages} {may|might|could} {deserve|merit|need} {a|another} {look|check|pass} {too|afterwards|as well}',
    '{a|another|one} {quick|short|brief} {check|review|read} {after|following} {the|any} {fix|edit|correction} {would|should|will} {confirm|settle|close} {it|this}',
    '{its|the} {owner|maintainer|author} {can|should|could} {say|judge|tell} {what|how much} {else|more} {depends on|relies on|rests on|needs|uses} {it|this}',
  ],
  zh: [
    '{这一点|这里|此处}{粗看|初读|快速浏览}时{很容易|容易|可能}被{忽略|漏掉|放过}',
    '{现在|眼下|此时}{修正|处理|改动}的{成本|代价|工作量}{不高|很小|有限}',
    '{前后|附近|相邻}的{内容|几行|部分}也{一并|已经|都}{看过|核对过|读过}',
    '{建议|最好|应当}在{通过|确认|下一步}之前{处理|解决|定下来}',
    '{后续|之后|以后}{依赖|沿用|接手}这部分的人{也会|同样会|都会}{受影响|遇到它}',
    '{事后|等出了问题|到后期}再{排查|追溯|定位}会{更费时|更困难|麻烦得多}',
    '这{不只是|并非只是|不单是}{风格|写法|习惯}{问题|上的差别}',
  ],
} as const

/** Slots are filled last and in one pass, so that text from the sources is never read as a template. */
export function fill(text: string, slots: Slots, { language, spaced }: Pick<Manner, 'language' | 'spaced'>): string {
  const pads = (outside: string, inside: string): string =>
    language === 'zh' && spaced && /\p{sc=Han}/u.test(outside) && /[\w`]/.test(inside) ? ' ' : ''
  return text.replace(/<(\w+)>/g, (slot: string, name: string, at: number) => {
    const value = slots[name] ?? slot
    return pads(text.charAt(at - 1), value.charAt(0)) + value + pads(text.charAt(at + slot.length), value.slice(-1))
  })
}

export function punctuate(clauses: readonly string[], language: Language, { capital, fullStop }: TextManner): string {
  const sentences = clauses.map((clause) => (capital ? clause.charAt(0).toUpperCase() + clause.slice(1) : clause))
  return sentences.join(language === 'en' ? '. ' : '。') + (fullStop ? STOP[language] : '')
}

/** Prose that stood bare would run into the sentence around it, so it gets quote marks in any case. */
export function mark(text: string, { marks, language }: Pick<Manner, 'marks' | 'language'>, isProse = false): string {
  const [open, close] = marks ?? (isProse ? (language === 'zh' ? ['“', '”'] : ['"', '"']) : ['', ''])
  return open + text + close
}

/** Says where `line` is, to a reader who is looking at line `from`. In English the preposition is included. */
export function nameLine(path: string, line: number, from: number, manner: Manner, random: Random): string {
  const { language, lineStyle, spaced } = manner
  const english = language === 'en'
  const label = lineStyle === 'letter' ? `L${line}` : `${path.slice(path.lastIndexOf('/') + 1)}:${line}`
  if (lineStyle === 'letter' || lineStyle === 'path') return english ? `${random.expand('{at|on}')} ${label}` : label
  const gap = spaced ? ' ' : ''
  if (lineStyle === 'word') return english ? random.expand(`{on|at|in} line ${line}`) : `第${gap}${line}${gap}行`
  const distance = Math.abs(line - from)
  if (!english)
    return random.expand(`${line > from ? '{往下|下方|其后}' : '{往上|上方|之前}'}第${gap}${distance}${gap}行`)
  const way = line > from ? '{below|down|later|further on}' : '{above|up|earlier|back}'
  return random.expand(`${distance === 1 ? '{one|a} line' : `${distance} lines`} ${way}`)
}

/** A claim and a reason about as long as those of the batch. */
export function compose(
  phrasebook: Phrasebook,
  slots: Slots,
  manner: Manner,
  random: Random,
): { claim: string; reason: string } {
  const { language } = manner
  const { fact, effect, why, remedy } = phrasebook[language]
  const write = (templates: readonly string[], style: TextManner): string => {
    const clauses = templates.map((template) => random.expand(template))
    return fill(punctuate(clauses, language, style), slots, manner)
  }
  const closest = (drafts: readonly (readonly string[])[], style: TextManner): string =>
    drafts
      .map((templates) => write(templates, style))
      .reduce((best, one) => (Math.abs(one.length - style.length) < Math.abs(best.length - style.length) ? one : best))

  const longClaim = fact + THEREFORE[language] + effect
  const claims = Array.from({ length: DRAFTS }, (_, index) => [index % 2 === 0 ? fact : longClaim])
  const asides = random.shuffle<string>(ASIDES[language])
  const reasons = [0, 0, 0, 1, 2, 3, 4, 5, 6, 8].map((extra) => [why, ...asides.slice(0, extra), remedy])
  return {
    claim: closest(claims, manner.claim),
    reason: closest([[effect, remedy], ...reasons], manner.reason),
  }
}
