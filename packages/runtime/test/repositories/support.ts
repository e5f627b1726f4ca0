import { execFileSync } from 'node:child_process'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { renderMarkdown } from '@conductor/report'
import { openRun, run } from '../../src/index.ts'
import { done, git, read, scriptedAgent, workspace } from '../support.ts'

export * from '../support.ts'

export const MODES = ['overlay', 'no overlay', 'no sandbox'] as const

/** Options for a run in one of the three ways that copies are made. */
export function inMode(mode: (typeof MODES)[number], env = {}) {
  const base = { PATH: process.env.PATH, HOME: workspace({}), ...env }
  if (mode !== 'no overlay') return { env: base, sandbox: mode === 'overlay' ? 'required' : 'off' }
  // Debian 12 has a bubblewrap without overlays.
  const real = execFileSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).trim()
  const old = workspace({
    bwrap: `#!/bin/sh\ncase "$*" in *--overlay-src*) echo 'bwrap: Unknown option' >&2; exit 1;; esac\nexec ${real} "$@"\n`,
  })
  return { env: { ...base, PATH: `${old}:${base.PATH}` }, sandbox: 'required' }
}

export const editing = (scope = { write: ['**'] }, source = '.') =>
  defineContract('edit')
    .goal('Change it.')
    .sources(source)
    .deliver({ patch: scope })
    .evidence(evidence.none('Only a patch.'))
    .accept(check.that('answers', () => true))
    .budget({ repairs: 0 })

export function commit(cwd: string, message = 'Next') {
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--allow-empty', `--message=${message}`)
}

/** Reviews the diff from `main`, and gives what the lane saw. `look` runs in its snapshot. */
export async function reviewDiff(cwd: string, { look = (_task) => undefined, findings = [], ...options } = {}) {
  const seen = { diff: '', prompt: '', looked: undefined }
  const agent = scriptedAgent((task) => {
    Object.assign(seen, { diff: read(task.cwd, '.conductor/changes.diff'), prompt: task.prompt, looked: look(task) })
    return { answer: done({ findings }) }
  })
  const contract = defineContract('review')
    .goal('Review it.')
    .sources({ diff: 'main' })
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.that('answers', () => true))
    .reject(negativeCase.missingPath())
    .build()
  const outcome = await run(contract, { cwd, agent, ...options })
  const state = await openRun(outcome.run, { cwd })
  return { ...seen, state, report: renderMarkdown(state).replaceAll('\\', '') }
}
