// Real .docx and PDF files, saved by LibreOffice from flat OpenDocument text.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { crc32, deflateSync } from 'node:zlib'

const NAMESPACES = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  style: 'style',
  draw: 'drawing',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
}).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)

const STYLES = `<office:styles>
<style:default-style style:family="paragraph"><style:text-properties fo:font-family="DejaVu Sans" style:font-family-asian="WenQuanYi Micro Hei"/></style:default-style>
<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph" style:default-outline-level="1"/>
</office:styles><office:automatic-styles>
<style:style style:name="Break" style:family="paragraph"><style:paragraph-properties fo:break-before="page"/></style:style>
<style:style style:name="Two" style:family="section"><style:section-properties><style:columns fo:column-count="2" fo:column-gap="1cm"/></style:section-properties></style:style>
<text:list-style style:name="Numbers"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix=". "/></text:list-style>
</office:automatic-styles>`

const paragraph = (text: string): string => `<text:p>${text}</text:p>`

/** The parts of a document's body. */
export const odt = {
  paragraph,
  heading: (text: string) => `<text:h text:style-name="Heading_20_1" text:outline-level="1">${text}</text:h>`,
  newPage: (text = '') => `<text:p text:style-name="Break">${text}</text:p>`,
  footnote: (text: string) =>
    `<text:note text:note-class="footnote"><text:note-body>${paragraph(text)}</text:note-body></text:note>`,
  list: (...items: string[]) =>
    `<text:list text:style-name="Numbers">${items.map((item) => `<text:list-item>${paragraph(item)}</text:list-item>`).join('')}</text:list>`,
  columns: (...texts: string[]) =>
    `<text:section text:style-name="Two" text:name="Columns">${texts.map(paragraph).join('')}</text:section>`,
  table(...rows: string[][]) {
    const cells = (row: string[]): string =>
      row.map((cell) => `<table:table-cell>${paragraph(cell)}</table:table-cell>`).join('')
    const body = rows.map((row) => `<table:table-row>${cells(row)}</table:table-row>`).join('')
    return `<table:table><table:table-column table:number-columns-repeated="${rows[0]?.length}"/>${body}</table:table>`
  },
  /** A picture with as many pixels as a scanned page. */
  scan: () =>
    `<draw:frame text:anchor-type="as-char" svg:width="15cm" svg:height="15cm"><draw:image><office:binary-data>${png(1000).toString('base64')}</office:binary-data></draw:image></draw:frame>`,
}

function png(side: number): Buffer {
  const number = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (type: string, ...data: Buffer[]): Buffer => {
    const body = Buffer.concat([Buffer.from(type), ...data])
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))])
  }
  // Every row is a filter byte and grey pixels, all of them 1.
  const rows = deflateSync(Buffer.alloc(side * (side + 1), 1))
  const header = chunk('IHDR', number(side), number(side), Buffer.from([8, 0, 0, 0, 0]))
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), header, chunk('IDAT', rows), chunk('IEND')])
}

/** Saves each body under its name. `format` is as for `soffice --convert-to`. Gives the files by their names. */
export function saveDocuments(
  format: string,
  bodies: Readonly<Record<string, readonly string[]>>,
): Record<string, Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'conductor-office-'))
  try {
    for (const [name, body] of Object.entries(bodies)) {
      const root = `<office:document ${NAMESPACES.join(' ')} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">`
      const text = `<office:body><office:text>${body.join('')}</office:text></office:body>`
      writeFileSync(
        join(folder, `${name}.fodt`),
        `<?xml version="1.0" encoding="UTF-8"?>${root}${STYLES}${text}</office:document>`,
      )
    }
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`
    const sources = Object.keys(bodies).map((name) => `${name}.fodt`)
    execFileSync('soffice', [profile, '--headless', '--convert-to', format, '--outdir', 'saved', ...sources], {
      cwd: folder,
      stdio: 'ignore',
    })
    return Object.fromEntries(
      readdirSync(join(folder, 'saved')).map((name) => [name, readFileSync(join(folder, 'saved', name))]),
    )
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A plan in English and one in Chinese. Each has a list, a footnote, a table and, on its second page, two columns. */
export const PLANS = {
  plan: [
    odt.heading('Schedule'),
    paragraph(`The budget is 1200${odt.footnote('Without tax.')} euros.`),
    odt.list('Freeze the code', 'Tell support'),
    odt.table(['Step', 'Owner', 'Date'], ['Launch', 'Platform team', '30 February 2027']),
    odt.newPage('[Page 9]'),
    odt.heading('Risks'),
    odt.columns(
      'The left column says that the backups of the order database are copied every night to a second site.',
      'The right column says that the owner of the rollback is TBD and that nobody has rehearsed one so far.',
    ),
  ],
  方案: [
    odt.heading('排期'),
    paragraph(`预算为十二万元${odt.footnote('不含税。')}。`),
    odt.list('冻结代码', '通知客服'),
    odt.table(['步骤', '负责人', '日期'], ['上线', '平台组', '2027年2月30日']),
    odt.newPage('第二页'),
    odt.heading('风险'),
    odt.columns(
      '左栏说明订单数据库的备份每天夜里都会复制到第二个机房，并且每个季度做一次恢复演练。',
      '右栏说明回滚负责人待定，到目前为止还没有任何人演练过完整的回滚流程，也没有写下步骤。',
    ),
  ],
}
