// The command line of the run, from the Action's inputs. Nothing in it comes from the pull request's own files.
import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { baseRevision, fail, input, projectFolder, type PullRequest, tempPath } from './runner.ts'

const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs'].map((ending) => `conductor.config.${ending}`)

const inBase = (path: string): string => join(tempPath('base'), input('WORKING_DIRECTORY'), path)
const flag = (name: string, value: string | undefined): string[] => (value ? [`--${name}=${value}`] : [])

/** `earlier` is the path of the earlier run's bundle. */
export function writeCommandLine(pull: PullRequest, earlier: string | undefined): string[] {
  const config = CONFIG_FILES.map(inBase).find((path) => existsSync(path))
  const common = [
    ...(config ? flag('config', config) : ['--no-config']),
    ...flag('sandbox', input('SANDBOX')),
    ...flag('reviewer', readAgent('REVIEWER')),
    ...input('ARGS')
      .split('\n')
      .flatMap((line) => line.trim() || []),
    '--json',
  ]
  const base = baseRevision(pull)
  if (input('MODE') === 'done') return ['done', ...flag('base', base), ...flag('fail-on', input('FAIL_ON')), ...common]

  const playbook = input('PLAYBOOK')
  const failOn = input('FAIL_ON') === 'never' ? 'none' : input('FAIL_ON')
  const replies = tempPath('replies.json')
  const open = tempPath('open-findings.json')
  return [
    'run',
    findPlaybook(playbook, pull),
    ...(playbook === 'review-panel' ? [...flag('diff', base), ...flag('fail-on', failOn)] : []),
    ...flag('agent', readAgent('AGENT')),
    ...flag('since', earlier),
    ...flag('open-findings', existsSync(open) ? open : undefined),
    ...flag('dismissals-from', base),
    ...flag('dismissals', existsSync(replies) ? replies : undefined),
    ...common,
  ]
}

/** A bare name that the base has no file for is a shipped playbook's, unless the pull request adds such a file. */
function findPlaybook(playbook: string, { base }: PullRequest): string {
  if (playbook === 'review-panel') return playbook
  const file = [playbook, `${playbook}.ts`].map(inBase).find((path) => existsSync(path) && /\.\w+$/.test(path))
  if (file) return file
  if (/^[\w-]+$/.test(playbook) && !existsSync(join(projectFolder(), `${playbook}.ts`))) return playbook
  return fail(
    `The branch ${base.ref} has no playbook ${playbook}. A playbook is code, so it is taken from there: merge it first.`,
  )
}

function readAgent(name: 'AGENT' | 'REVIEWER'): string {
  const agent = input(name)
  if (!/^[^:]*\//.test(agent) || isAbsolute(agent)) return agent
  return fail(
    `The agent ${agent} would be the pull request's own program. Install it outside the checkout, and give its whole path.`,
  )
}
