// What a page takes for granted: the state of the project before its samples, and the values of its placeholders.
import { type Files, odt, saveDocuments } from '@conductor/test-kit'
import { listSamples, readPages } from './samples.ts'
import { DATABASE_TEST, FEE, PLAYBOOK_INPUTS, REFUND } from './shop.ts'

export interface Scene {
  /** The folder of examples/ whose project it starts from. Default: the tutorial's. */
  example?: string
  /** The page does the install and the first commit itself. */
  startsBare?: true
  /** They are in the first commit. */
  files?: () => Files
  /** They are written after it. */
  changes?: Files
  /** Shell commands, each run before the first command that holds its key. */
  before?: Record<string, string>
  /** What a word such as `RUN` stands for, as shell text. */
  placeholders?: Record<string, string>
  /** Its reviews are published to a stand-in for GitHub. */
  usesGitHub?: true
}

/** Commands and samples that this test leaves out, with where they are tested or why they cannot be. */
export const NOT_RUN: [start: RegExp, why: string][] = [
  [/^npm (?:start|test|pack|run pack)\b(?! >)/, 'These are for a clone: install/routes.test.ts'],
  [/\.packs\//, 'The separate packages: install/routes.test.ts, and for the plugin the tests in chat/'],
  [/@conductor\/runtime\/effect/, 'It needs the separate packages: install/routes.test.ts'],
  [/temporal/, 'It needs a Temporal server: packages/temporal/test'],
  [/^export GITHUB_TOKEN=/, 'The stand-in for GitHub has its own token'],
  [/^curl /, 'It needs a collector'],
  [/--agent (?:opencode|"acp:my-agent)|name: 'acme'/, "The agent is the reader's own"],
]

const fromState = (run: number, path: string) =>
  `$(conductor status ${run} --json | node -p 'JSON.parse(fs.readFileSync(0)).${path}')`
const LATEST_RUN = '$(ls .conductor/runs | sort -n | tail -n 1)'

const ON_A_BRANCH = 'git switch -q -c feature && git add . && git commit -q -m "Add refunds"'
const BREAK_TOTAL = "sed -i 's/price - discount/price + discount/' src/total.js"
/** It lasts as long as the page's shell. If the port is taken, that service will do. */
const START_DATABASE = `exec 3> >(node -e "net.createServer().listen(5432).on('error', () => {}).unref(); process.stdin.resume()") && sleep 1`
const OFFLINE_REVIEW = 'conductor run review-panel plan.md --agent offline'
const hasRun: Scene = { before: { '': OFFLINE_REVIEW } }

const PLAN = [odt.heading('Schedule'), odt.paragraph('The shop opens on 2027-06-31.')]
const findSample = (page: string, file: string) => ({
  [file]: listSamples(readPages(page)[0].text).find((sample) => sample.file === file)!.code,
})

const readme: Scene = {
  files: () => ({ 'README.md': '# Shop\n' }),
  before: { 'conductor done': 'git apply work.patch', 'npm install': 'git restore src test' },
}

export const SCENES: Record<string, Scene> = {
  'README.md': readme,
  'README.zh.md': readme,
  'docs/tutorial.md': { startsBare: true },
  'docs/done.md': {
    before: { '': BREAK_TOTAL, 'conductor hook': "sed -i 's/, 40)/, 60)/' test/total.test.js" },
  },
  'docs/tested.md': { changes: FEE },
  'docs/enforcement.md': { files: () => DATABASE_TEST, before: { '': `echo >> src/total.js && ${START_DATABASE}` } },
  'docs/branches.md': { changes: REFUND, before: { '': ON_A_BRANCH } },
  'docs/ci.md': { changes: REFUND, before: { '': `git update-ref refs/remotes/origin/main main && ${ON_A_BRANCH}` } },
  'docs/pull-requests.md': {
    changes: REFUND,
    usesGitHub: true,
    before: { '': `${ON_A_BRANCH} && conductor run review-panel --diff main --agent codex` },
    placeholders: { ID: fromState(2, 'findings[0].id') },
  },
  'docs/documents.md': {
    files: () => ({ ...saveDocuments('docx', { plan: PLAN }), ...saveDocuments('pdf', { 需求说明: PLAN }) }),
  },
  'docs/proofs.md': { example: 'proved-bug', placeholders: { ID: fromState(1, 'findings[0].id') } },
  'docs/playbooks.md': {
    files: () => PLAYBOOK_INPUTS,
    before: { 'fix-tests.ts': BREAK_TOTAL, '--diff main': `printf '${REFUND['src/refund.js']}' > src/refund.js` },
    placeholders: { RUN: LATEST_RUN },
  },
  'docs/decisions.md': { files: () => findSample('docs/playbooks.md', 'fix-tests.ts'), before: { '': BREAK_TOTAL } },
  'docs/reports.md': hasRun,
  'docs/reference/cli.md': { files: () => saveDocuments('docx', { 方案: PLAN }) },
  'docs/reference/ledger.md': { ...hasRun, placeholders: { DIGEST: fromState(1, 'head') } },
  'docs/reference/report-formats.md': hasRun,
  'docs/reference/run-state.md': hasRun,
  'docs/reference/review.md': {
    changes: {
      ...REFUND,
      'answer.json': JSON.stringify([
        {
          claim: 'June has no 31st day',
          reason: 'Move the opening.',
          severity: 'high',
          evidence: [{ path: 'plan.md', lineStart: 3, lineEnd: 3, quote: '2027-06-31' }],
        },
      ]),
    },
    before: { '': 'conductor run review-panel plan.md --agent codex' },
  },
  'docs/reference/tasks.md': { files: () => ({ 'tasks.md': '- [ ] Sum up the API\n' }) },
}
