// Settings of runners, linters, type checkers and CI that were loosened.
import type { Severity } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { isData } from '../paths.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { remember } from '../syntax/tree.ts'
import { type Match, matchesIn, newMatches } from './new-matches.ts'
import type { ChangedFile, Weakness, Weaknesses } from './types.ts'

const CI =
  /(?:^|\/)(?:\.github\/workflows\/[^/]+|\.gitlab-ci\.yml|\.circleci\/.+|\.travis\.yml|azure-pipelines\.yml|\.ci\/.+)$/
const SCRIPTS = /(?:^|\/)(?:package\.json|GNUmakefile|[mM]akefile|\.?[jJ]ustfile|tox\.ini|[^/]+\.sh)$/
const RUNNER =
  /(?:^|\/)(?:package\.json|\.?pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|\.mocharc\.\w+|\.(?:nyc|c8)rc[.\w]*|\.coveragerc|(?:jest|vitest|vite|ava)\.config\.\w+)$/
const TYPES = /(?:^|\/)(?:[jt]sconfig[\w.-]*\.json|\.?mypy\.ini|pyrightconfig\.json|pyproject\.toml|setup\.cfg)$/
const LINTER = /(?:^|\/)(?:\.(?:es|ox)lintrc[.\w]*|eslint\.config\.\w+|biome\.jsonc?|Cargo\.toml)$/

const TESTS = String.raw`\b(?:test|tests|pytest|unittest|jest|vitest|mocha|tox|nextest)\b`
const LINTS = String.raw`\b(?:\w*lint|tsc|typecheck|mypy|pyright|ruff|flake8|clippy|vet)\b`
const CHECK = `(?:${TESTS}|${LINTS})`
const STRICTNESS = String.raw`\b(?:strict|strictNullChecks|noImplicitAny|noUncheckedIndexedAccess|checkJs|disallow_untyped_defs)"?\s*[:=]\s*`

interface Setting {
  readonly files: readonly RegExp[]
  readonly pattern: RegExp
  /** Whether it loosens by coming or by going. */
  readonly when: 'added' | 'removed'
  readonly claim: Text
  readonly severity?: Severity
  /** A run of the project's checks shows its effect. CI's own files are not run. */
  readonly showsInReport?: true
}

const pattern = (source: string): RegExp => new RegExp(source, 'gm')

const SETTINGS: readonly Setting[] = [
  {
    files: [CI, SCRIPTS],
    pattern: pattern(
      String.raw`(?=\|\||;)(?<=${CHECK}.*)(?<!\b(?:rm|mkdir|cp|kill|grep) [^&;]*)(?:\|\| *(?:true\b|:|exit 0|echo\b(?!.*exit))|; *(?:exit 0|true\b))|^\t@?-.*${CHECK}|^\.IGNORE:|--exit-zero`,
    ),
    when: 'added',
    claim: msg`The failure of a check is ignored`,
  },
  {
    files: [SCRIPTS],
    pattern: /"(?:test|lint|typecheck|type-check|build)"\s*:\s*"(?:true|:|exit 0|echo [^"&|;]*|)"/g,
    when: 'added',
    claim: msg`A check is replaced by a command that cannot fail`,
  },
  {
    files: [CI],
    pattern: /\b(?:continue-on-error|allow_failure): *true|\bif: *(?:\$\{\{ *)?false\b/g,
    when: 'added',
    claim: msg`A step of CI no longer runs, or may fail`,
  },
  {
    files: [CI, SCRIPTS, RUNNER],
    pattern: pattern(
      String.raw`passWithNoTests(?!"?: *false)|--(?:deselect|test-skip-pattern|test-name-pattern|testNamePattern|test-only|collect-only)\b|\btestNamePattern\b|(?= -)(?<=(?:pytest|addopts)\b.*) (?:-k|--ignore(?:-glob)?)\b|(?= -)(?<=\b(?:go|cargo) test\b.*) (?:--?skip|--no-run)\b|^(?:test|doctest|autotests) *= *false`,
    ),
    when: 'added',
    claim: msg`The runner is told to leave out tests, or to accept what it finds`,
    showsInReport: true,
  },
  {
    files: [CI, SCRIPTS, RUNNER],
    pattern: /dangerouslyIgnoreUnhandledErrors(?!"?: *false)|(?= -)(?<=\b(?:jest|vitest)\b.*) (?:-u|--update\w*)\b/g,
    when: 'added',
    claim: msg`The runner is told to leave out tests, or to accept what it finds`,
  },
  {
    files: [RUNNER],
    pattern: /\b(?:testPathIgnorePatterns|norecursedirs)\b.*/g,
    when: 'added',
    claim: msg`The runner is told to ignore some paths`,
    showsInReport: true,
    severity: 'medium',
  },
  {
    files: [TYPES],
    pattern: pattern(
      String.raw`${STRICTNESS}[fF]alse|\b(?:noCheck"|ignore_errors)\s*[:=]\s*[tT]rue|typeCheckingMode"?\s*[:=]\s*"off"`,
    ),
    when: 'added',
    claim: msg`The type checker is made less strict`,
  },
  {
    files: [TYPES],
    pattern: pattern(`${STRICTNESS}[tT]rue`),
    when: 'removed',
    claim: msg`A strict setting of the type checker is gone`,
  },
  {
    files: [CI, SCRIPTS],
    pattern: /--max-warnings[ =]0|-D ?warnings|--deny[- ]warnings/g,
    when: 'removed',
    claim: msg`Warnings no longer fail the check`,
  },
  {
    files: [LINTER],
    pattern: /[\w/@-]+['"]?\s*[:=]\s*\[?['"](?:off|allow)['"]/g,
    when: 'added',
    claim: msg`A rule of the linter is switched off`,
    severity: 'medium',
  },
  {
    files: [/(?:^|\/)\.(?:claude|codex)\/\w+\.json$/],
    pattern: /\bhook stop\b/g,
    when: 'removed',
    claim: msg`The hook that runs these checks is gone`,
  },
]

const THRESHOLD = /\b(fail[_-]under|branches|lines|functions|statements)['"]?\s*[:= ]\s*(\d+(?:\.\d+)?)/g
const ENFORCED_RULE = /([\w/@-]+)['"]?\s*[:=]\s*\[?['"](?:error|deny|forbid)['"]/g
const RELAXED_RULE = /([\w/@-]+)['"]?\s*[:=]\s*\[?(?:['"](?:off|warn|allow)['"]|[01]\b)/g
const REASON = msg`The check now accepts what it used to refuse. Restore it, and fix what it finds.`

export async function findLoosenedSettings(changed: readonly ChangedFile[]): Promise<Weaknesses> {
  const among = (...kinds: readonly RegExp[]): ChangedFile[] =>
    changed.filter(({ path }) => !isData(path) && kinds.some((kind) => kind.test(path)))
  const findings = [
    ...among(RUNNER, CI, SCRIPTS).flatMap(loweredThresholds),
    ...among(LINTER).flatMap(relaxedRules),
    ...droppedSteps(among(CI)),
  ]
  const unlessReported: Weakness[] = []
  for (const setting of SETTINGS)
    for (const found of await changedSettings(among(...setting.files), setting)) {
      const isShown = setting.showsInReport && !CI.test(found.evidence[0]?.path ?? '')
      ;(isShown ? unlessReported : findings).push(found)
    }
  return { findings: keepOneForEachPlace(findings), unlessReported: keepOneForEachPlace(unlessReported) }
}

const keepOneForEachPlace = (findings: readonly Weakness[]): Weakness[] =>
  [...Map.groupBy(findings, ({ evidence }) => JSON.stringify(evidence)).values()].flatMap((same) => same.slice(0, 1))

const loosened = (
  claim: Text,
  { file, offset }: Pick<Match, 'file' | 'offset'>,
  severity: Severity = 'high',
): Weakness => ({
  rule: 'loosened-check',
  claim,
  severity,
  reason: severity === 'high' ? REASON : msg`The check may now accept what it used to refuse.`,
  evidence: [file.anchor(offset)],
})

/** A line that is commented out sets nothing. A very long one is broken, since the patterns look back over a line. */
const settingsIn = remember((file: SourceFile): string =>
  file.code.replace(/^[ \t]*(?:#|\/\/).*/gm, (comment) => ' '.repeat(comment.length)).replace(/.+/g, breakLine),
)

const breakLine = (line: string): string =>
  line.length > 1000 ? line.replace(/(.{1000}).|(.+)/g, (_, full?: string, rest?: string) => rest ?? `${full}\n`) : line

async function changedSettings(files: readonly ChangedFile[], setting: Setting): Promise<Weakness[]> {
  const find = (file: SourceFile): Match[] => matchesIn(file, settingsIn(file), setting.pattern)
  const existed = new Set(files.filter(({ before }) => before).map(({ path }) => path))
  const remains = new Set(files.filter(({ after }) => after).map(({ path }) => path))
  const sides =
    setting.when === 'added' ? files : files.map((file) => ({ ...file, before: file.after, after: file.before }))
  return (await newMatches(sides, find)).map((match) => {
    const { path } = match.file
    // A new script or workflow loosens nothing that was there. A runner's new settings apply to the old tests.
    const isEdit = remains.has(path) && (existed.has(path) || (RUNNER.test(path) && !/package\.json|Cargo/.test(path)))
    return loosened(setting.claim, match, isEdit ? setting.severity : 'medium')
  })
}

function loweredThresholds({ before, after }: ChangedFile): Weakness[] {
  if (!before || !after) return []
  const old = Map.groupBy(settingsIn(before).matchAll(THRESHOLD), ({ 1: name }) => name)
  return [...settingsIn(after).matchAll(THRESHOLD)].flatMap(({ 1: name, 2: value, index: offset }) => {
    const was = old.get(name)?.shift()?.[2]
    return Number(value) < Number(was)
      ? loosened(msg`A coverage threshold is lowered from ${was} to ${value}`, { file: after, offset })
      : []
  })
}

function relaxedRules({ before, after }: ChangedFile): Weakness[] {
  if (!before || !after) return []
  const enforced = (file: SourceFile) =>
    new Set([...settingsIn(file).matchAll(ENFORCED_RULE)].map(({ 1: name }) => name))
  const lost = enforced(before).difference(enforced(after))
  return [...settingsIn(after).matchAll(RELAXED_RULE)]
    .filter(({ 1: name }) => lost.has(name))
    .map(({ 1: name, index: offset }) => loosened(msg`The linter no longer enforces ${name}`, { file: after, offset }))
}

/** CI that ran tests, or a linter, and now runs none in any file that changed. */
function droppedSteps(files: readonly ChangedFile[]): Weakness[] {
  return Object.entries({ tests: TESTS, 'a linter': LINTS }).flatMap(([what, words]) => {
    const step = pattern(String.raw`^(?![ \t-]*(?:name|needs|id):|[ \t]*[\w-]+:[ \t]*$|.*\binstall\b).*${words}`)
    const steps = (file: SourceFile | undefined): Match[] => (file ? matchesIn(file, settingsIn(file), step) : [])
    const [first] = files.flatMap(({ before }) => steps(before))
    return first && !files.some(({ after }) => steps(after).length > 0)
      ? loosened(msg`CI no longer runs ${what} here`, first)
      : []
  })
}
