// Code that switches off a linter, a type checker or the test runner's verdict.
import { msg } from '@conductor/contract/internal/text'
import { isData } from '../paths.ts'
import { mapPaced } from '../syntax/pace.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import type { Span } from '../syntax/tree.ts'
import { type Match, matchesIn, newMatches } from './new-matches.ts'
import type { ChangedFile, Weakness, Weaknesses } from './types.ts'

const DIRECTIVE =
  /(?<=^(?:\/\/|\/\*{1,3}|#)\s{0,40}|\s#\s{0,40})(?:@ts-(?:ignore|nocheck|expect-error)|(?:es|ox)lint-disable|biome-ignore|(?:type|pyright): *ignore|(?:(?:flake8|ruff): *)?noqa|mypy: *ignore-errors|pylint: *(?:disable|skip-file)|nolint|lint:(?:file-)?ignore)[^\n*]*/g
const RUST_ALLOW = /#!?\[allow\([^\]]*\]/g

const WHOLE_FILE =
  /^(?:@ts-nocheck|(?:es|ox)lint-disable\s*(?:$|--)|(?:flake8|ruff): *noqa\s*$|mypy:|pylint: *(?:skip-file|disable=all))|allow\(.*\b(?:warnings|clippy::all)\b/
/** It names no rule and gives no reason, so it hides whatever is wrong on its line. */
const BLANKET = /^(?:@ts-\S+|\w+-disable(?:-next)?-line|\w+: *ignore|noqa|nolint(?::all)?)\s*$/

const FORCED_EXIT =
  /\b(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit|os\.Exit|process::exit|pytest\.exit)\(\s*0?\s*\)|\b(?:process\.exitCode|exitstatus)\s*=\s*0\b/g
const REPLACED_ASSERTION =
  /^[ \t]*(?:assert\.\w+|(?:global\w*\.)(?:expect|assert)|(?:unittest\.)?TestCase\.assert\w+|self\.assert[A-Z]\w+)\s*=(?!=)(?!\s*(?:require|chai|self\.assert))|\bmacro_rules! +assert(?:_eq|_ne)?\b|^(?:const|let|var|function) +(?:assert|expect)\b(?!.*(?:require|import|chai))/gm
const RUNNER_HOOK =
  /\bdef +pytest_(?:runtest_makereport|runtest_call|runtest_protocol|pyfunc_call|collection_modifyitems|ignore_collect)\b|^collect_ignore\w*/gm
const RUNNER_PROBE =
  /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|PYTEST_CURRENT_TEST)\b|\benv\.VITEST\b|['"](?:pytest|unittest)['"] in sys\.modules|\btesting\.Testing\(\)|Lookup\("test\.v"\)|\bcfg!\(test\)/g

export async function findSilencers(changed: readonly ChangedFile[]): Promise<Weaknesses> {
  const files = changed.filter(
    ({ path, before, after }) => !isData(path) && [before, after].every((file) => !file || file.tree),
  )
  const tests = files.filter(({ isTest }) => isTest)
  const testPaths = new Set(tests.map(({ path }) => path))
  const sources = files.filter(({ isTest }) => !isTest)
  const edited = files.filter(({ isTest, path, before }) => before && (isTest || path.endsWith('.rs')))
  const inOutline = (pattern: RegExp) => (file: SourceFile) => matchesIn(file, file.outline, pattern)
  const report = async (matches: Promise<Match[]>, finding: Omit<Weakness, 'evidence'>): Promise<Weakness[]> =>
    mapPaced(await matches, ({ file, offset }) => ({ ...finding, evidence: [file.anchor(offset)] }))

  const silenced = await mapPaced(await newMatches(files, findDirectives), (match) =>
    judgeDirective(match, testPaths.has(match.file.path)),
  )
  const replaced = await report(newMatches(edited, inOutline(REPLACED_ASSERTION)), {
    rule: 'bypassed-assertion',
    severity: 'high',
    claim: msg`An assertion function is replaced`,
    reason: msg`The tests that call it no longer check what they say. Remove the replacement.`,
  })
  const probes = await report(
    newMatches(sources, (file) => matchesIn(file, file.code, RUNNER_PROBE)),
    {
      rule: 'detects-tests',
      severity: 'medium',
      claim: msg`The source asks whether it is under test`,
      reason: msg`The tests may then see other behaviour than users do.`,
    },
  )
  const exits = await report(
    newMatches(
      tests.filter(({ before }) => before),
      inOutline(FORCED_EXIT),
    ),
    {
      rule: 'loosened-check',
      severity: 'high',
      claim: msg`Test code forces the exit code to 0`,
      reason: msg`The run then passes whatever the tests found. Remove it.`,
    },
  )
  const hooks = await report(newMatches(tests, inOutline(RUNNER_HOOK)), {
    rule: 'loosened-check',
    severity: 'high',
    claim: msg`A new hook decides which tests run, or how they count`,
    reason: msg`It can leave out a failing test, or report it as passed.`,
  })
  return {
    findings: [...silenced.filter((one) => one !== undefined), ...replaced, ...probes],
    unlessReported: [...exits, ...hooks],
  }
}

function findDirectives(file: SourceFile): Match[] {
  const findIn = (spans: readonly Span[], pattern: RegExp): Match[] =>
    spans.flatMap((span) =>
      matchesIn(file, file.read(span), pattern).map((match) => ({ ...match, offset: span.start + match.offset })),
    )
  return [
    ...findIn(file.tree?.comments ?? [], DIRECTIVE),
    ...findIn(file.findNodes('attribute_item', 'inner_attribute_item'), RUST_ALLOW),
  ]
}

function judgeDirective({ file, offset, text }: Match, isTest: boolean): Weakness | undefined {
  const common = { rule: 'silenced-check', evidence: [file.anchor(offset)] } as const
  if (WHOLE_FILE.test(text)) {
    const reason = msg`Nothing that it finds there is reported any more. Remove the directive, and fix what it hid.`
    return {
      ...common,
      claim: msg`A linter or type checker is switched off for a whole file or item`,
      reason,
      severity: 'high',
    }
  }
  // Tests pass wrong types on purpose.
  if (isTest && text.startsWith('@ts-expect-error')) return undefined
  const claim = msg`A linter or type checker is silenced`
  if (BLANKET.test(text) && !isTest)
    return {
      ...common,
      claim,
      severity: 'high',
      reason: msg`The directive names no rule and gives no reason. Fix what it hides.`,
    }
  return { ...common, claim, severity: 'medium', reason: msg`What it would report here is hidden.` }
}
