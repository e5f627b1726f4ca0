// The ways in which Word writes the number of a list item, a heading or a footnote.
type Format = (number: number) => string | undefined

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
})
const LATIN = 'abcdefghijklmnopqrstuvwxyz'
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя'
const CHINESE = '〇一二三四五六七八九'
const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
const CARDINALS = 'One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ')
const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth'.split(' ')
/** Word's own limit. */
const LARGEST = 32_767

function toRoman(number: number): string {
  const [letters, value] = ROMAN.find(([, worth]) => worth <= number) ?? []
  return value ? letters + toRoman(number - value) : ''
}

/** After z come aa, bb and cc. */
const repeating =
  (alphabet: string): Format =>
  (number) =>
    alphabet[(number - 1) % alphabet.length]?.repeat(Math.ceil(number / alphabet.length))

const listed =
  (signs: ArrayLike<string>): Format =>
  (number) =>
    signs[number - 1]

const fromCodePoint =
  (first: number, count: number): Format =>
  (number) =>
    number >= 1 && number <= count ? String.fromCodePoint(first + number - 1) : undefined

const byDigit =
  (digits: string): Format =>
  (number) =>
    String(number).replace(/\d/g, (digit) => digits.charAt(Number(digit)))

const counting =
  (digits: string, units: string): Format =>
  (number) => {
    if (number < 1 || number > 9999) return undefined
    const { length } = String(number)
    const text = String(number).replace(/\d/g, (digit, at: number) =>
      digit === '0' ? '零' : digits.charAt(Number(digit)) + units.charAt(length - at - 2),
    )
    return text.replace(/零+/g, '零').replace(/零$/, '').replace(/^一十/, '十')
  }

const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ['none', () => ''],
  ['decimal', String],
  ['decimalHalfWidth', String],
  ['decimalZero', (number) => String(number).padStart(2, '0')],
  ['decimalFullWidth', byDigit('０１２３４５６７８９')],
  ['numberInDash', (number) => `- ${number} -`],
  ['upperRoman', toRoman],
  ['lowerRoman', (number) => toRoman(number).toLowerCase()],
  ['lowerLetter', repeating(LATIN)],
  ['upperLetter', repeating(LATIN.toUpperCase())],
  ['russianLower', repeating(RUSSIAN)],
  ['russianUpper', repeating(RUSSIAN.toUpperCase())],
  ['chicago', repeating('*†‡§')],
  [
    'ordinal',
    (number) => number + (ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? ''),
  ],
  ['cardinalText', listed(CARDINALS)],
  ['ordinalText', listed(ORDINALS)],
  ['decimalEnclosedCircle', fromCodePoint(0x2460, 20)],
  ['decimalEnclosedCircleChinese', fromCodePoint(0x2460, 20)],
  ['decimalEnclosedParen', fromCodePoint(0x2474, 20)],
  ['decimalEnclosedFullstop', fromCodePoint(0x2488, 20)],
  ['ideographEnclosedCircle', fromCodePoint(0x3220, 10)],
  ['ideographDigital', byDigit(CHINESE)],
  ['ideographTraditional', listed('甲乙丙丁戊己庚辛壬癸')],
  ['ideographZodiac', listed('子丑寅卯辰巳午未申酉戌亥')],
  ['chineseCounting', counting(CHINESE, '十百千')],
  ['chineseCountingThousand', counting(CHINESE, '十百千')],
  ['taiwaneseCounting', counting(CHINESE, '十百千')],
  ['taiwaneseCountingThousand', counting(CHINESE, '十百千')],
  ['japaneseCounting', counting(CHINESE, '十百千')],
  ['chineseLegalSimplified', counting('零壹贰叁肆伍陆柒捌玖', '拾佰仟')],
  ['ideographLegalTraditional', counting('零壹貳參肆伍陸柒捌玖', '拾佰仟')],
])

/** `undefined`: we cannot write this number in this format. */
export const formatNumber = (number: number, format: string): string | undefined =>
  number >= 0 && number <= LARGEST ? FORMATS.get(format)?.(number) : undefined
