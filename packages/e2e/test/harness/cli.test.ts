import { execFile, execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { harnessEnv } from '@conductor/harnesses'
import { BIN } from '@conductor/test-kit'
import { type ModelScript, type ModelStep, reviewAnswer, scriptedModel } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { DONE, finding, folder, GOOD, harnesses, PLAN } from './trial.ts'

/** Runs the CLI as a user would, with the harnesses on PATH and their settings in a scratch home. */
async function withCli(
  cwd: string,
  script: ModelScript,
  use: (cli: (...args: string[]) => Promise<{ code: unknown; stdout: string; stderr: string }>) => Promise<void>,
) {
  const model = await scriptedModel(script)
  const env = harnessEnv({ home: folder(), modelUrl: model.url })
  await use(
    (...args) =>
      new Promise((resolve) => {
        execFile(process.execPath, [BIN, ...args], { cwd, env }, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr }),
        )
      }),
  ).finally(model.close)
}

/** The mode and bytes of each file, git's own included. */
function bytesOf(cwd: string) {
  const paths = readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
  const entries = paths.map(
    (path) => [relative(cwd, path), `${statSync(path).mode} ${readFileSync(path, 'latin1')}`] as const,
  )
  return Object.fromEntries(entries.filter(([name]) => !name.startsWith('.conductor/')))
}

const BUGGY = '// Grüße\r\nexport const total = (a, b) => a - b\r\n'
const TEST = `import { total } from '../src/total.mjs'\nif (total(2, 3) !== 5) throw new Error('total is wrong')\n`
const FIX = `import { check, defineContract, evidence, negativeCase } from '@conductor/contract'

const test = ['node', 'test/total.mjs']
export default defineContract('fix-total')
  .goal('total() subtracts. Fix it, and add a test.')
  .sources('src')
  .deliver({ patch: { write: ['src/**', 'test/**'] } })
  .evidence(evidence.none('The test is the evidence.'))
  .accept(check.command('the new test passes', test))
  .reject(negativeCase.withoutPatch('the new test fails without the fix', test, { keep: ['test/**'], prints: 'total is wrong' }))
  .build()
`

const PANEL = `import { check, defineContract, evidence, negativeCase } from '@conductor/contract'

export default defineContract('panel')
  .goal('Review the launch plan.')
  .sources('plan.md')
  .lanes({ schedule: 'Look at the dates.', privacy: 'Look at the duties.' })
  .deliver({ findings: true })
  .evidence(evidence.quote())
  .accept(check.that('has a summary', ({ summary }) => summary !== ''))
  .reject(negativeCase.missingPath())
  .review({})
  .build()
`

describe.concurrent('the CLI on real harnesses', () => {
  test.each(harnesses)('a fix by %s is accepted, applied and undone, byte for byte', async (harness) => {
    const cwd = folder({ 'src/total.mjs': BUGGY, 'src/old.sh': '#!/bin/sh\n', 'fix.ts': FIX })
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd })
    git('init', '-q')
    git('add', '.')
    git('commit', '-q', '-m', 'Start')
    folder({ 'notes.txt': 'Not committed.' }, cwd)
    const before = bytesOf(cwd)

    const steps: ModelStep[] = [
      { read: 'src/total.mjs' },
      { write: 'test/total.mjs', content: TEST },
      { shell: "sed -i 's/a - b/a + b/' src/total.mjs && rm src/old.sh && node test/total.mjs && echo the test ran" },
    ]
    const script: ModelScript = ({ results }) => {
      if (results.length === steps.length) expect(results[2]).toContain('the test ran')
      return steps[results.length] ?? { answer: DONE }
    }
    await withCli(cwd, script, async (conductor) => {
      const ran = await conductor('run', 'fix.ts', '--agent', harness, '--json')
      expect(ran.code, ran.stdout + ran.stderr).toBe(0)
      expect(JSON.parse(ran.stdout)).toMatchObject({ run: 1, status: 'passed', negativeCases: [{ rejected: true }] })
      expect(bytesOf(cwd)).toEqual(before)

      expect(await conductor('apply', '1', '--yes')).toMatchObject({ code: 0 })
      const { 'src/old.sh': _deleted, ...kept } = before
      const fixed = before['src/total.mjs']!.replace('a - b', 'a + b')
      expect(bytesOf(cwd)).toEqual({ ...kept, 'src/total.mjs': fixed, 'test/total.mjs': expect.stringContaining(TEST) })

      expect(await conductor('undo', '1')).toMatchObject({ code: 0 })
      expect(bytesOf(cwd)).toEqual(before)
    })
  })

  test('with one dsh lane failed the run exits 1, and the other is reviewed', async () => {
    const script: ModelScript = ({ prompt }) => {
      const wrong = { ...DONE, findings: [finding('Kept out.', 3, { path: 'absent.md' })] }
      return {
        answer: reviewAnswer(prompt, { confirm: [/June/] }) ?? (prompt.includes('Look at the dates.') ? GOOD : wrong),
      }
    }
    await withCli(folder({ 'plan.md': PLAN, 'panel.ts': PANEL }), script, async (conductor) => {
      const { code, stdout } = await conductor('run', 'panel.ts', '--agent', 'dsh', '--json')
      expect(code).toBe(1)
      expect(JSON.parse(stdout)).toMatchObject({
        lanes: [{ status: 'passed' }, { status: 'failed', attempts: 2, failure: { code: 'evidence_rejected' } }],
        findings: [{ lane: 'schedule', verdict: 'confirmed' }],
      })
    })
  })
})
