// `npm run untranslated`: lists the English in the source that the Chinese catalogue lacks, file by file.
// Not all of it is for people: prompts, scripts and parts of longer messages show up too.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSync } from '@swc/core'
import { root } from './toolchain.mjs'

const SOURCES = ['packages/{adapter*,cli,contract,documents,done,github,runtime}/src/**/*.ts', 'playbooks/{,lib/}*.ts']
const FOR_AGENTS = [
  '**/node_modules/**',
  '**/plants/**',
  '**/*prompt.ts',
  '**/hook/{answers,check,turn}.ts',
  '**/commands/mcp.ts',
]
const WORDS = /[a-zA-Z]{2,}[,:]? .*[a-z]{2}|\{\} [a-z]{3,}|^[A-Z][a-z]+ \{/
const CODE = /[\u4e00-\u9fff]|\(\?|=>|^\.|^\/\/|^import /

/** The text of a literal or a sum of literals, with `{}` where a value goes. */
function textOf(node) {
  if (node.type === 'StringLiteral') return node.value
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ cooked }) => cooked).join('{}')
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return undefined
  const sides = [textOf(node.left), textOf(node.right)]
  return sides.includes(undefined) ? undefined : sides.join('')
}

const valuesIn = (node) => node.expressions ?? [node.left, node.right].filter(Boolean).flatMap(valuesIn)

function* sentencesIn(node) {
  if (typeof node !== 'object' || node === null || /^(?:Import|ExportAll|TsLiteral)/.test(node.type ?? '')) return
  const text = textOf(node)
  for (const sentence of text?.split(/\n|(?<=[.?]) +| \| /) ?? []) yield sentence.trim().replace(/\.(?:\{\})?$/, '')
  for (const child of text === undefined ? Object.values(node) : valuesIn(node)) yield* sentencesIn(child)
}

const { phrases } = JSON.parse(readFileSync(join(root, 'packages/report/zh.json'), 'utf8'))
const seen = new Set(process.argv.includes('--all') ? [] : Object.keys(phrases))
for (const file of globSync(SOURCES, { cwd: root, exclude: FOR_AGENTS }).toSorted()) {
  const tree = parseSync(readFileSync(join(root, file), 'utf8'), { syntax: 'typescript' })
  const missing = [...new Set(sentencesIn(tree))].filter((one) => !seen.has(one) && WORDS.test(one) && !CODE.test(one))
  for (const sentence of missing) seen.add(sentence)
  if (missing.length > 0) console.log([file, ...missing].join('\n  '))
}
