import { toEnglish } from '@conductor/contract/internal/text'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readDocx } from '../src/docx/read.ts'

const NAMESPACES = Object.entries({
  w: 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  m: 'http://schemas.openxmlformats.org/officeDocument/2006/math',
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ')

function read(body: string, parts: Record<string, string> = {}) {
  const files = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${NAMESPACES}>${xml}</w:${name}>`),
  ])
  return readDocx(zipSync(Object.fromEntries(files)))
}

const set = (name: string, value: string | number) => `<w:${name} w:val="${value}"/>`
const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`
const paragraph = (content: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`
const mark = (type: string, form = '') => `<w:r><w:fldChar w:fldCharType="${type}">${form}</w:fldChar></w:r>`
const code = (text: string) => `<w:r><w:instrText>${text}</w:instrText></w:r>`
const field = (instruction: string, result: string) =>
  mark('begin') + instruction + mark('separate') + result + mark('end')
const box = `<w:drawing><w:txbxContent>${paragraph(run('Boxed 7'))}</w:txbxContent></w:drawing>`

test.each([
  ['a simple field', `<w:fldSimple w:instr="REF fee">${run('5000')}</w:fldSimple>`, '5000'],
  ['nested fields', field(code('IF ') + field(code('REF a'), run('1')) + code('= 1'), run('yes')), 'yes'],
  ['a form', mark('begin', '<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>') + mark('end'), '[x]'],
  ['struck text', run('3', '<w:dstrike/>') + run('0', '<w:strike/>') + run('60'), '~~30~~60'],
  ['a carriage return', '<w:r><w:t>10</w:t><w:cr/><w:t>20</w:t></w:r>', '10\n20'],
  [
    'a power',
    run('10') + run('1', set('vertAlign', 'superscript')) + run('2', set('vertAlign', 'superscript')),
    '10^12',
  ],
  ['the Symbol font', run('5 ') + run('m', '<w:rFonts w:ascii="Symbol"/>') + run('g'), '5 μg'],
  ['ruby', `<w:r><w:ruby><w:rt>${run('hàn')}</w:rt><w:rubyBase>${run('汉')}</w:rubyBase></w:ruby></w:r>`, '汉(hàn)'],
  [
    'a text box with no fallback',
    `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice></mc:AlternateContent></w:r>`,
    '[text box 1]\n[text box 1]: Boxed 7',
  ],
])('%s reads as Word shows it', (_name, content, text) => {
  expect(toEnglish(read(paragraph(run('Fee ') + content)))).toEqual({ text: `Fee ${text}\n`, omissions: [] })
})

test.each([
  [run('secret', '<w:vanish/>'), 'Fee', 'hidden text'],
  [run('secret', set('rStyle', 'Child')), 'Fee', 'hidden text'],
  [mark('begin') + code('LISTNUM') + mark('end'), 'Fee [field]', 'no stored value'],
  ['<m:oMath><m:r><m:t>1</m:t></m:r></m:oMath>', 'Fee [equation]', 'equations'],
])('what is left out of %s is named', (content, text, named) => {
  const styles = `<w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Child">${set('basedOn', 'Hidden')}</w:style>`
  expect(toEnglish(read(paragraph(run('Fee ') + content), { styles }))).toEqual({
    text: `${text}\n`,
    omissions: [expect.stringContaining(named)],
  })
})

test('lists and headings are numbered as Word numbers them', () => {
  const level = (at: number, start: number, format: string, text: string) =>
    `<w:lvl w:ilvl="${at}">${set('start', start)}${set('numFmt', format)}${set('lvlText', text)}</w:lvl>`
  const numbering = [
    `<w:abstractNum w:abstractNumId="1">${level(0, 7, 'decimal', '%1.')}${level(1, 1, 'lowerLetter', '(%2)')}${level(2, 4, 'upperRoman', '%1.%3')}</w:abstractNum>`,
    `<w:abstractNum w:abstractNumId="2">${level(0, 10, 'chineseCounting', '第%1条')}</w:abstractNum>`,
    `<w:num w:numId="1">${set('abstractNumId', 1)}</w:num><w:num w:numId="2">${set('abstractNumId', 2)}</w:num>`,
    `<w:num w:numId="3">${set('abstractNumId', 1)}<w:lvlOverride w:ilvl="0">${set('startOverride', 1)}</w:lvlOverride></w:num>`,
  ].join('')
  const styles = `<w:style w:styleId="H">${set('name', 'heading 1')}<w:pPr><w:numPr>${set('numId', 2)}</w:numPr></w:pPr></w:style>`
  const item = (list: number, at: number, more = '', text = run('x')) =>
    paragraph(text, `<w:numPr>${set('ilvl', at)}${set('numId', list)}</w:numPr>${more}`)
  const heading = paragraph(run('Terms'), set('pStyle', 'H'))
  const deleted = item(1, 0, '<w:rPr><w:del/></w:rPr>', `<w:del>${run('gone')}</w:del>`)
  const body = [
    heading,
    item(1, 0),
    item(1, 1),
    item(1, 1),
    item(1, 2),
    heading,
    deleted,
    item(1, 0),
    item(1, 1),
    item(3, 0),
    item(3, 0),
  ]
  expect(read(body.join(''), { numbering, styles }).text).toBe(
    '# 第十条 Terms\n7. x\n  (a) x\n  (b) x\n    7.IV x\n\n# 第十一条 Terms\n8. x\n  (a) x\n1. x\n2. x\n',
  )
})

test('a row that skips its first cell keeps its columns', () => {
  const cell = (text: string) => `<w:tc>${paragraph(run(text))}</w:tc>`
  const rows = `<w:tr>${cell('A')}${cell('B')}</w:tr><w:tr><w:trPr>${set('gridBefore', 1)}</w:trPr>${cell('2')}</w:tr>`
  expect(read(`<w:tbl>${rows}</w:tbl>`).text).toBe('| A | B |\n|  | 2 |\n')
})
