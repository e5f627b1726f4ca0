import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, relative } from 'node:path'
import { msg, type Text, verbatim } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printLine } from '../terminal/output.ts'
import { writeWorkflow } from './init-ci.ts'

export async function init(args: Args): Promise<number> {
  if (args.on('ci')) return writeWorkflow(args)
  const stray = ['agent', 'mode', 'action'].find((flag) => args.has(flag))
  if (stray) throw new UsageError(msg`--${stray} is for a workflow. Add --ci.`)
  const [given = 'playbook'] = args.words
  const file = /\.m?ts$/.test(given) ? given : `${given}.ts`
  if (existsSync(file)) throw new UsageError(msg`${file} already exists. Name another file: conductor init NAME.ts`)
  const documents = readdirSync('.').filter((name) => /\.(?:md|docx|pdf)$/i.test(name))
  const source = documents.find((name) => /^readme\.md$/i.test(name)) ?? documents[0] ?? relative('.', file)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, starter(source), { flag: 'wx' })
  return printLine(msg`Wrote ${file}. It reviews ${source}.${provideTypes()}

  conductor check ${file}                 see the plan, paying nobody
  conductor run ${file} --agent offline   try it with rules instead of a model
  conductor run ${file}                   use the first installed of dsh, Codex and Claude Code`)
}

const PACKAGE = 'conductor-workspace'

const hasPackage = (): boolean => existsSync(`node_modules/${PACKAGE}`)

/** Only npm's install of the tarball has the `@conductor/*` aliases. The package's root has the same functions and types. */
const findContractImport = (): string =>
  hasPackage() && !existsSync('node_modules/@conductor/contract') ? PACKAGE : '@conductor/contract'

function provideTypes(): Text {
  if (!hasPackage() || existsSync('tsconfig.json')) return ''
  // TypeScript loads Node's types only if they are named, and fails if they are named and not installed.
  const types = existsSync('node_modules/@types/node') ? ', "compilerOptions": { "types": ["node"] }' : ''
  writeFileSync('tsconfig.json', `{ "extends": "${PACKAGE}/tsconfig.json"${types} }\n`, { flag: 'wx' })
  return msg`\nWrote tsconfig.json, which gives it its types.`
}

const starter = (
  source: string,
): string => verbatim`import { check, defineContract, evidence, negativeCase } from '${findContractImport()}'

export default defineContract('first-review')
  .goal('Review the sources. Report what is wrong, unfinished or unclear.')
  // What the lanes see and may cite: files, folders, globs, or { diff: 'main' }.
  .sources(${/^[\w ./-]+$/.test(source) ? `'${source}'` : JSON.stringify(source)})
  // Lanes run in parallel.
  .lanes({
    completeness: 'Open items, placeholders and broken links',
    clarity: 'Vague promises, and dates that cannot be right',
  })
  .deliver({ findings: true })
  // Every finding must quote its lines, and Conductor looks each quote up.
  // With coverage, a lane that finds nothing must still quote what it read.
  .evidence(evidence.quote({ coverage: true }))
  .accept(check.that('has a summary', ({ summary }) => summary.trim() !== '' || 'Say what you concluded'))
  // These must be rejected before any agent is paid. A gate that cannot fail is broken.
  .reject(
    negativeCase.missingPath(),
    negativeCase.wrongQuote(),
    negativeCase('no summary', { result: { summary: '' }, expect: 'check_failed' }),
  )
  // An independent reviewer confirms or disputes each finding, and sets its severity.
  .review({ disputes: 'report' })
  .build()
`
