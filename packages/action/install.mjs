// The Action's first step. It runs on the runner's own Node, 20 or newer, and finds a newer one for the other steps.
import { spawnSync } from 'node:child_process'
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { exec, must, root, useToolchain } from '../scripts/toolchain.mjs'
import { build } from '../scripts/workspace.mjs'

const HARNESS_PACKAGES = { claude: '@anthropic-ai/claude-code', codex: '@openai/codex' }
const USER_NAMESPACE_LIMIT = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'

const { INPUT_MODE, INPUT_AGENT, INPUT_REVIEWER, INPUT_SANDBOX, INPUT_CONDUCTOR } = process.env
const { GITHUB_OUTPUT, GITHUB_PATH, RUNNER_TEMP } = process.env

const find = (program) => spawnSync('sh', ['-c', 'command -v "$1"', 'sh', program], { encoding: 'utf8' }).stdout.trim()
const asRoot = (program, ...args) =>
  process.getuid() === 0 ? exec(program, args) : exec('sudo', ['-n', program, ...args])

/** What fails here is left to the run, which refuses to start and says why. */
function installSandbox() {
  if (!find('bwrap') && find('apt-get')) {
    asRoot('apt-get', 'update', '-qq')
    asRoot('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'bubblewrap')
  }
  const starts = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0
  if (starts || !existsSync(USER_NAMESPACE_LIMIT)) return
  // Ubuntu forbids the user namespaces that bubblewrap needs. Only a machine that is thrown away is changed for that.
  if (process.env.RUNNER_ENVIRONMENT === 'github-hosted')
    asRoot('sysctl', '--write', 'kernel.apparmor_restrict_unprivileged_userns=0')
}

/** In the versions that this commit of Conductor was tested on. */
function installHarnesses() {
  const versions = JSON.parse(readFileSync(join(root, 'packages/harnesses/package.json'), 'utf8')).dependencies
  const named = [INPUT_AGENT, INPUT_REVIEWER].map((agent) => agent?.split(':')[0])
  const missing = Object.entries(HARNESS_PACKAGES).filter(([program]) => named.includes(program) && !find(program))
  if (missing.length === 0) return
  const prefix = join(RUNNER_TEMP, 'conductor-harnesses')
  mkdirSync(prefix, { recursive: true })
  const packages = missing.map(([, name]) => `${name}@${versions[name]}`)
  must('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...packages], { cwd: prefix })
  appendFileSync(GITHUB_PATH, `${join(prefix, 'bin')}\n`)
}

if (INPUT_MODE !== 'review' && INPUT_MODE !== 'done') {
  console.log('::error title=Conductor::The input "mode" must be review or done.')
  process.exit(2)
}
if (INPUT_SANDBOX !== 'off') installSandbox()
if (INPUT_MODE === 'review') installHarnesses()
useToolchain()
if (!INPUT_CONDUCTOR) build(['@conductor/cli'])
const cli = INPUT_CONDUCTOR ? resolve(INPUT_CONDUCTOR) : join(root, 'packages/cli/bin/conductor.js')
appendFileSync(GITHUB_OUTPUT, `node=${find('node')}\ncli=${cli}\n`)
