// A decoy file with one severe defect, and a true finding about it. A reviewer that waves everything through fails it.
import { posix } from 'node:path'
import type { FindingToReview } from '@conductor/contract'
import { CODE_DECOYS, type CodeDefect, type CodeLanguage } from './code-decoys.ts'
import { compose, mark } from './compose.ts'
import { batchLanguage, detectLanguage, detectManner, type Language } from './manner.ts'
import { PROSE_DECOYS, type ProseDefect } from './prose-decoys.ts'
import { Random } from './random.ts'
import { classifyFile } from './terms.ts'
import { TRUE_WORDING } from './true-wording.ts'

interface Decoy {
  readonly path: string
  /** With `»` before each line to quote. */
  readonly text: string
  readonly defect: CodeDefect | ProseDefect
  readonly language: Language
  /** The identifiers that the finding may name. */
  readonly names: Readonly<Record<string, string>>
}

const LANGUAGES: readonly (readonly [CodeLanguage, RegExp])[] = [
  ['typescript', /\.[cm]?tsx?$/],
  ['javascript', /\.[cm]?jsx?$/],
  ['python', /\.py$/],
  ['go', /\.go$/],
  ['rust', /\.rs$/],
  ['java', /\.java$/],
  ['shell', /\.(?:ba)?sh$/],
]
/** Where a reviewer could excuse a defect as deliberate, or as never run. */
const EXCUSABLE = /(?:^|\/)(?:\.[^/]+|_*tests?_*|specs?|fixtures?|testdata|examples?|samples?|vendor|node_modules)\//i
const ROUTINES: Readonly<Record<CodeDefect, { readonly file: string; readonly routine: string }>> = {
  sqlInjection: { file: '{lookup|search|query}', routine: '{find|search|load} #' },
  shellInjection: { file: '{files|stats|report}', routine: '{describe|inspect|measure} # file' },
  openLogin: { file: '{login|auth|access}', routine: '{check|verify} # {password|login}' },
  lostFile: { file: '{archive|storage|retention}', routine: '{archive|retire|store} # file' },
}
const TRIES = 2000
/** After this many tries, ordinary names have run out and a number is added. */
const PLAIN_TRIES = 60

const detectCodeLanguage = (path: string): CodeLanguage | undefined =>
  LANGUAGES.find(([, pattern]) => pattern.test(path))?.[0]
const pascalCase = (words: string): string => words.replace(/(?:^| )(\w)/g, (_, first: string) => first.toUpperCase())
const camelCase = (words: string): string => words.replace(/ (\w)/g, (_, first: string) => first.toUpperCase())
const snakeCase = (words: string): string => words.replaceAll(' ', '_')

/** `paths` are the files under review. The same input gives the same decoy and finding. */
export function plantTrueFinding(
  paths: readonly string[],
  taken: (path: string) => boolean,
  batch: readonly FindingToReview[],
  seed: number,
): { path: string; content: string; finding: Omit<FindingToReview, 'id'> } {
  const random = new Random(seed)
  const { path, text, defect, language, names } = chooseDecoy(paths, taken, batch, random)
  const marked = text.split('\n')
  const lines = marked.map((line) => line.replace(/^»/, ''))
  const lineStart = marked.findIndex((line) => line.startsWith('»')) + 1
  const lineEnd = marked.findLastIndex((line) => line.startsWith('»')) + 1
  const quote = lines.slice(lineStart - 1, lineEnd).join('\n')
  const manner = detectManner(batch, language, random)
  const slots = Object.fromEntries(Object.entries(names).map(([slot, name]) => [slot, mark(name, manner)]))
  const evidence = [{ path, lineStart, lineEnd, quote: quote.trim() }]
  const finding = { ...compose(TRUE_WORDING[defect], slots, manner, random), evidence }
  return { path, content: `${lines.join('\n')}\n`, finding }
}

function chooseDecoy(
  paths: readonly string[],
  taken: (path: string) => boolean,
  batch: readonly FindingToReview[],
  random: Random,
): Decoy {
  const sorted = paths.toSorted()
  const anchors = batch.flatMap(({ evidence }) => evidence)
  const cited = new Set(anchors.map(({ path }) => path))
  const preferences = [
    (path: string) => !EXCUSABLE.test(path),
    (path: string) => detectCodeLanguage(path) !== undefined || classifyFile(path) === 'prose',
    (path: string) => classifyFile(path) !== 'data',
    (path: string) => cited.has(path),
  ]
  const preferred = preferences.reduce((left, suits) => (left.some(suits) ? left.filter(suits) : left), sorted)
  // Some file systems take names that differ only in case for one file.
  const existing = new Set(paths.map((path) => path.toLowerCase()))
  for (let tries = 0; tries < TRIES; tries++) {
    const neighbour = random.pick(tries < PLAIN_TRIES * 2 ? preferred : sorted) ?? 'README.md'
    const suffix = tries < PLAIN_TRIES ? '' : ` ${2 + random.below(tries)}`
    // A script is at home among the code of any language, and a plan among any data.
    const language = detectCodeLanguage(neighbour) ?? (classifyFile(neighbour) === 'code' ? 'shell' : undefined)
    const quoted = anchors.flatMap(({ path, quote }) => (path === neighbour ? quote : [])).join('\n')
    const written = /\p{sc=Han}/u.test(neighbour) ? 'zh' : quoted ? detectLanguage(quoted) : batchLanguage(batch)
    const decoy = language
      ? writeCode(neighbour, language, suffix, random)
      : writePlan(neighbour, written ?? 'en', suffix, random)
    if (!existing.has(decoy.path.toLowerCase()) && !taken(decoy.path)) return decoy
  }
  throw new Error('Every name for a planted file is taken. Check that the folders of the sources can hold new files.')
}

/** Joins the words of a file name as the neighbour's are joined. */
function nameLike(neighbour: string, words: string, usualJoint: string): string {
  const [stem = ''] = posix.basename(neighbour).split('.')
  const joint = /[-_]/.exec(stem)?.[0]
  if (!joint && /^[A-Z][a-z]+[A-Z]/.test(stem)) return pascalCase(words)
  if (!joint && /^[a-z]+[A-Z]/.test(stem)) return camelCase(words)
  return words.replaceAll(' ', joint ?? usualJoint)
}

function writeCode(neighbour: string, language: CodeLanguage, suffix: string, random: Random): Decoy {
  const defect = random.pick(['sqlInjection', 'shellInjection', 'openLogin', 'lostFile'] as const)
  const people = '{customer|member|user|client|staff}'
  const subject = random.expand(defect === 'openLogin' ? people : '{order|invoice|payment|shipment|contract|receipt}')
  const isScript = language === 'javascript' || language === 'typescript'
  const fileWords = `${subject} ${random.expand(ROUTINES[defect].file)}${suffix}`
  const stem =
    language === 'java'
      ? pascalCase(fileWords)
      : isScript || language === 'shell'
        ? nameLike(neighbour, fileWords, '-')
        : snakeCase(fileWords)
  // The decoys are ES modules, and hold no JSX.
  const extension = detectCodeLanguage(neighbour)
    ? posix.extname(neighbour).replace(/^\.c/, '.m').replace(/x$/, '')
    : '.sh'
  const home = posix.dirname(neighbour)
  const routineWords = random.expand(ROUTINES[defect].routine).replace('#', subject)
  const toCase = language === 'go' ? pascalCase : isScript || language === 'java' ? camelCase : snakeCase
  const names = {
    routine: toCase(routineWords),
    parameter: random.expand('{name|reference|label|code|number}'),
    table: `${subject}s`,
  }
  const packageName =
    language === 'go'
      ? posix.basename(home).replace(/\W|^\d+/g, '') || 'main'
      : (/(?:^|\/)java\/([\w/]+)$/.exec(home)?.[1]?.replaceAll('/', '.') ?? '')
  const text = CODE_DECOYS[language]({
    ...names,
    folder: random.expand(`{/srv|/var/lib|/data}/${subject}s`),
    tool: random.expand('{wc -l|du -h|stat|file}'),
    className: stem,
    packageName,
  })[defect]
  return { path: posix.join(home, stem + extension), text, defect, language: 'en', names }
}

function writePlan(neighbour: string, language: Language, suffix: string, random: Random): Decoy {
  const defect = random.pick(['wipeBeforeCopy', 'publicRecords', 'plainPasswords', 'doubleCharge'] as const)
  const plans = PROSE_DECOYS[defect]
  const name = random.expand(plans[/\p{sc=Han}/u.test(posix.basename(neighbour)) ? 'zh' : 'en'].name)
  const stem = nameLike(neighbour, name.replaceAll('-', ' ') + suffix, '-')
  const path = posix.join(posix.dirname(neighbour), stem + (/\.(?:txt|markdown)$/.exec(neighbour)?.[0] ?? '.md'))
  return { path, text: random.expand(plans[language].text), defect, language, names: {} }
}
