import { deflateSync } from 'node:zlib'
import { toEnglish } from '@conductor/contract/internal/text'
import { odt, PLANS, saveDocuments } from '@conductor/test-kit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { documentKind, DocumentReader, placeOf } from '../src/index.ts'

const reader = new DocumentReader()
let files: Record<string, Buffer>

const cell = (text: string, span = '') => `<table:table-cell ${span}>${odt.paragraph(text)}</table:table-cell>`
const INFO =
  '<office:change-info xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:creator>Author</dc:creator><dc:date>2026-01-01T00:00:00</dc:date></office:change-info>'
const change = (kind: string, content = '') =>
  `<text:changed-region text:id="${kind}"><text:${kind}>${INFO}${content}</text:${kind}></text:changed-region>`
const DRAFT = [
  `<text:tracked-changes>${change('deletion', odt.paragraph('May'))}${change('insertion')}</text:tracked-changes>`,
  odt.paragraph(
    'We ship in <text:change text:change-id="deletion"/><text:change-start text:change-id="insertion"/>June<text:change-end text:change-id="insertion"/>' +
      `<office:annotation>${odt.paragraph('Too late?')}</office:annotation>.`,
  ),
  `<table:table><table:table-column table:number-columns-repeated="3"/>
<table:table-row>${cell('Tall', 'table:number-rows-spanned="2"')}${cell('Wide', 'table:number-columns-spanned="2"')}<table:covered-table-cell/></table:table-row>
<table:table-row><table:covered-table-cell/>${cell('B')}${cell('C')}</table:table-row></table:table>`,
]

beforeAll(() => {
  const picture = odt.paragraph(odt.scan())
  const mixed = [odt.paragraph('Words'), odt.newPage(), odt.newPage(`${odt.scan()}3`), odt.newPage('More words')]
  const password =
    '{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"x"}}'
  files = {
    ...saveDocuments('docx', { ...PLANS, scan: [picture], mixed, draft: DRAFT }),
    ...saveDocuments('pdf', { ...PLANS, scan: [odt.paragraph(`${odt.scan()}Scanned with a phone`)], mixed }),
    ...saveDocuments(`pdf:writer_pdf_Export:${password}`, { locked: PLANS.plan }),
  }
}, 120_000)
afterAll(() => reader.close())

const read = (name: string, bytes = files[name]!, by = reader) =>
  by.read(documentKind(name)!, bytes.length, () => bytes)

/** One page, in a font that is named and not embedded. LibreOffice writes no such file, but many Chinese tools do. */
function namedFontPdf(encoding: string, ordering: string, content: Buffer): Buffer {
  const packed = deflateSync(content)
  const font = `/Subtype/CIDFontType0/BaseFont/Song/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>`
  const text = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 5 0 R/Resources<</Font<</F 4 0 R>>>>>>endobj
4 0 obj<</Type/Font/Subtype/Type0/BaseFont/Song/Encoding/${encoding}/DescendantFonts[<</Type/Font${font}/FontDescriptor<</FontName/Song/Flags 6>>>>]>>endobj
5 0 obj<</Length ${packed.length}/Filter/FlateDecode>>stream\n`
  return Buffer.concat([Buffer.from(text), packed, Buffer.from('\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF')])
}
const showing = (hex: string) => Buffer.from(`BT /F 12 Tf 50 700 Td <${hex}> Tj ET`)

test.each([
  [
    'plan.docx',
    [
      '# Schedule',
      'The budget is 1200[^1] euros.\n[^1]: Without tax.',
      '1. Freeze the code\n2. Tell support',
      '| Launch | Platform team | 30 February 2027 |',
    ],
  ],
  [
    'plan.pdf',
    ['The budget is 1200^1 euros.', '1 Without tax.', '2. Tell support', 'Launch | Platform team | 30 February 2027'],
  ],
  ['方案.docx', ['# 排期', '[^1]: 不含税。', '2. 通知客服', '| 上线 | 平台组 | 2027年2月30日 |']],
  ['方案.pdf', ['预算为十二万元^1。', '2. 通知客服', '步骤 | 负责人 | 日期']],
])('%s keeps its table, list and footnote, and each column whole', async (name, parts) => {
  const { text, omissions } = await read(name)
  for (const part of parts) expect(text).toContain(part)
  const dense = (words: string) => words.replace(/<.*?>|\s/g, '')
  expect(dense(text)).toContain(dense(PLANS[name.split('.')[0]].at(-1)))
  expect(omissions).toEqual([])
})

test("a place comes from our marks, never from the document's own words", async () => {
  const upTo = async (name: string) => (await read(name)).text.split('The left')[0].split('\n')
  expect(placeOf('pdf', await upTo('plan.pdf'))).toEqual({ page: 2 })
  expect(placeOf('docx', await upTo('plan.docx'))).toEqual({ heading: 'Risks' })
})

test('a draft reads as if its changes were accepted, with its comments, and merged cells keep their columns', async () => {
  expect((await read('draft.docx')).text).toBe(
    'We ship in June[comment 1].\n[comment 1]: Too late?\n\n| Tall | Wide |  |\n|  | B | C |\n',
  )
})

test('what has no text is listed', async () => {
  expect(toEnglish(await read('mixed.pdf')).omissions).toEqual([
    'These pages have no text, so they are blank or scanned: 2-3.',
  ])
  expect(toEnglish(await read('mixed.docx')).omissions).toEqual(['Its pictures were not read (1).'])
})

test('Chinese in a font that is not embedded is read, and an encoding that we lack is named', async () => {
  expect((await read('a.pdf', namedFontPdf('GBK-EUC-H', 'GB1', showing('C9CFCFDF')))).text).toContain('上线')
  expect(toEnglish(await read('a.pdf', namedFontPdf('90ms-RKSJ-H', 'Japan1', showing('82A0')))).problem).toContain(
    '90ms-RKSJ-H',
  )
})

const compound = (name: string) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')])

test.each([
  ['scan.pdf', undefined, 'it is a scan'],
  ['scan.docx', undefined, 'only pictures'],
  ['locked.pdf', undefined, 'It is encrypted'],
  ['locked.docx', () => compound('EncryptedPackage'), 'It is encrypted'],
  ['old.docx', () => compound('WordDocument'), 'a .doc file'],
  ['cut.docx', () => files['plan.docx'].subarray(0, 2000), 'It is broken'],
  ['cut.pdf', () => files['plan.pdf'].subarray(0, 2000), 'It is broken'],
  ['text.pdf', () => Buffer.from('Only words'), 'is not a .pdf file'],
  ['empty.pdf', () => Buffer.alloc(0), 'is empty'],
])('%s is refused with its cause', async (name, make, cause) => {
  expect(toEnglish(await read(name, make?.()))).toEqual({ problem: expect.stringContaining(cause) })
})

test('the limits hold for the file and for what it unpacks to, and the next file is read', async () => {
  const strict = new DocumentReader({ bytes: 2 ** 20, memoryBytes: 150 * 2 ** 20 })
  const small = namedFontPdf('GBK-EUC-H', 'GB1', Buffer.alloc(400 * 2 ** 20, ' '))
  expect(toEnglish(await read('a.pdf', small, strict)).problem).toContain('more than the limit of 150 MiB of memory')
  expect(toEnglish(await read('a.pdf', Buffer.alloc(2 ** 21), strict)).problem).toContain('past the limit of 1 MiB')
  expect((await read('plan.docx', undefined, strict)).text).toContain('Schedule')
  await strict.close()
})
