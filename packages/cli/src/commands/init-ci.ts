import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { msg, verbatim } from '@conductor/contract/internal/text'
import { nearestWith } from '../done/project-root.ts'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printLine } from '../terminal/output.ts'
import { t } from '../language.ts'
import { findActionSource, writeInstallSteps } from './init-ci-install.ts'

/** No account on GitHub can have this name, so a workflow that still has it runs nobody's code. */
const PLACEHOLDER = 'YOUR_ORG/conductor@main'

const KEYS: Readonly<Record<string, string>> = { claude: 'ANTHROPIC_API_KEY', codex: 'CODEX_API_KEY' }

/** `conductor init --ci`. */
export function writeWorkflow(args: Args): number {
  const root = nearestWith(['.git'])
  if (!root)
    throw new UsageError(msg`A workflow belongs to a git repository, and this folder is in none. Run it in yours.`)
  const [name = 'conductor'] = args.words
  if (!/^\w[\w.-]*$/.test(name)) throw new UsageError(msg`With --ci, "${name}" must be a plain name, such as review.`)
  const file = relative('.', join(root, '.github/workflows', /\.ya?ml$/.test(name) ? name : `${name}.yml`))
  if (existsSync(file)) throw new UsageError(msg`${file} already exists. Name another: conductor init --ci NAME`)
  const source = args.text('action') ?? findActionSource() ?? PLACEHOLDER
  const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@([\w./-]+)$/.exec(source) ?? []
  if (!repository)
    throw new UsageError(msg`--action takes OWNER/REPO@REF, such as ${PLACEHOLDER}, and got "${source}".`)
  const isDone = args.text('mode') === 'done'
  if (isDone && args.has('agent')) throw new UsageError(msg`--mode done needs no agent. Leave out --agent.`)

  const agent = args.text('agent') ?? 'claude'
  const key = isDone ? undefined : KEYS[agent]
  const folder = relative(root, '.')
  const inputs = [
    isDone ? 'mode: done' : `agent: ${agent}`,
    ...(folder ? [`working-directory: ${JSON.stringify(folder)}`] : []),
  ]
  const installs = isDone ? writeInstallSteps(root) : []
  const lines = [
    'on: pull_request',
    'permissions: { actions: read, contents: read, pull-requests: write, security-events: write }',
    'concurrency: ${{ github.workflow }}-${{ github.ref }}',
    'jobs:',
    '  conductor:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    ...(isDone ? BEFORE_DONE : []),
    ...installs.map((line) => `      ${line}`),
    `      - uses: ${repository}/packages/action@${ref}`,
    `        with: { ${inputs.join(', ')} }`,
    ...(key ? [`        env: { ${key}: '\${{ secrets.${key} }}' }`] : []),
  ]
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${lines.join('\n')}\n`, { flag: 'wx' })
  const steps = [
    source === PLACEHOLDER &&
      msg`Conductor is not published. Push your clone of it to GitHub, and put its name in place of YOUR_ORG/conductor.`,
    key && msg`Add the secret ${key} to the repository.`,
    isDone &&
      installs.length === 0 &&
      msg`If the project has dependencies, add the steps that install them, where the comment says.`,
    msg`Commit the workflow, and open a pull request.`,
  ].flatMap((step) => step || [])
  return printLine(msg`Wrote ${file}.\n\n${steps.map((step, index) => `  ${index + 1}. ${t(step)}`).join('\n')}`)
}

const BEFORE_DONE = [
  '      - uses: actions/checkout@v5',
  "        with: { ref: '${{ github.event.pull_request.head.sha }}', persist-credentials: false }",
  verbatim`      # The project's dependencies are installed here, because its checks run with no network.`,
]
