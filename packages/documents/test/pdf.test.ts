import { deflateSync } from 'node:zlib'
import { toEnglish } from '@conductor/contract/internal/text'
import { afterAll, expect, test } from 'vitest'
import { DocumentReader } from '../src/index.ts'

const reader = new DocumentReader()
afterAll(() => reader.close())

const stream = (entries: string, data: string) => `<<${entries}/Length ${data.length}>>stream\n${data}\nendstream`
const text = (words: string, y = 700) => `BT /F 8 Tf 50 ${y} Td (${words}) Tj ET`

function read(content: string, { image = 'null', annotations = '' } = {}) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Annots[${annotations}]
      /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I 5 0 R>>>>>>`,
    stream('', content),
    image,
  ]
  const body = objects.map((object, at) => `${at + 1} 0 obj${object} endobj\n`).join('')
  const bytes = Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1')
  return reader.read('pdf', bytes.length, () => bytes)
}

function picture(kind: string, width: number, height: number) {
  const pixels = deflateSync(Buffer.alloc((width / 8) * height, 0x5a)).toString('latin1')
  return stream(`/Subtype/Image/Width ${width}/Height ${height}/BitsPerComponent 1${kind}/Filter/FlateDecode`, pixels)
}

const WHOLE_PAGE = 'q 600 0 0 800 0 0 cm /I Do Q'
const STRIPS = Array.from({ length: 8 }, (_, at) => `q 600 0 0 100 0 ${at * 100} cm /I Do Q`).join(' ')

test.each([
  ['an image mask', WHOLE_PAGE, picture('/ImageMask true', 1600, 2200)],
  ['a coarse picture', WHOLE_PAGE, picture('/ColorSpace/DeviceGray', 400, 500)],
  ['strips', STRIPS, picture('/ImageMask true', 1600, 200)],
  ['an inline picture', `q 600 0 0 800 0 0 cm BI /W 8 /H 2 /BPC 1 /CS /G ID ZZ EI Q`, 'null'],
])('a scan stored as %s is named, under a short stamp or a long one', async (_name, drawing, image) => {
  expect(toEnglish(await read(`${drawing} ${text('Received 3 May')}`, { image })).problem).toContain('it is a scan')
  expect(toEnglish(await read(`${drawing} ${text('Filed with the court. '.repeat(5))}`, { image })).omissions).toEqual([
    'These pages have a large picture, which was not read and may be a scan: 1.',
  ])
})

test('a logo does not make a title page a scan', async () => {
  const image = picture('/ColorSpace/DeviceGray', 80, 80)
  expect(toEnglish(await read(`q 50 0 0 50 0 0 cm /I Do Q ${text('The plan')}`, { image }))).toEqual({
    text: '[Page 1]\nThe plan\n',
    omissions: ['The pictures on these pages were not read: 1.'],
  })
})

test('form fields stand beside their labels, and comments follow the page', async () => {
  const annotations = [
    '<</Subtype/Widget/FT/Tx/T(fee)/V(5000)/Rect[70 695 120 710]>>',
    '<</Subtype/Widget/FT/Tx/T(unseen)/V(1)/F 2/Rect[130 695 160 710]>>',
    '<</Subtype/Widget/FT/Btn/T(terms)/V/Yes/AS/Yes/AP<</N<</Yes 4 0 R>>>>/Rect[38 685 48 695]>>',
    '<</Subtype/Text/Contents(Too high)/Rect[0 0 10 10]>>',
  ].join('')
  expect((await read(`${text('Fee')} ${text('I agree', 686)}`, { annotations })).text).toBe(
    '[Page 1]\nFee [fee: 5000]\n[terms: ticked] I agree\n[comment]: Too high\n',
  )
})
