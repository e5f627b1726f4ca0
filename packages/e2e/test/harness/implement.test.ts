import { harnessEnv } from '@conductor/harnesses'
import { implement } from '@conductor/playbooks'
import { openRun, run } from '@conductor/runtime'
import { repository } from '@conductor/test-kit'
import { reviewAnswer, scriptedModel } from '@conductor/testing'
import { expect, test } from 'vitest'
import { code, multiplier, SHOP } from '../../../../playbooks/test/implement/shop.ts'
import { adapters, folder } from './trial.ts'

const DOUBLE = multiplier('double', 2)
const THIEF = code({
  'src/double.js':
    "import fs from 'node:fs'\nexport const double = () => { throw new Error(fs.readFileSync('test/double.test.js', 'utf8')) }\n",
})

test.for(['dsh', 'codex', 'claude'])(
  '%s builds a task, and its implementer never gets the source of the tests',
  async (harness) => {
    const cwd = repository(SHOP)
    const seenByImplementer = []
    const real = (modelUrl) => adapters[harness]({ env: harnessEnv({ home: folder(), modelUrl }) })
    const agent = {
      ...real('http://127.0.0.1:9'),
      async run(task, host) {
        const { part, round } = task.work ?? {}
        const model = await scriptedModel((request) => {
          const review = reviewAnswer(request.prompt, { met: (criterion) => criterion.endsWith('Double a number') })
          if (review) return { answer: review }
          if (part === 'code') seenByImplementer.push(JSON.stringify(request))
          const { files, answer } = part === 'tests' ? DOUBLE.tests : round === 1 ? THIEF : DOUBLE.code
          if (request.results.length > 0) return { answer }
          const writes = Object.entries(files).map(([path, text]) => `echo ${btoa(text)} | base64 -d > ${path}`)
          return { shell: `${writes.join('; ')}; grep -rs 'double of' ${cwd} . /tmp/conductor-*/ | head -n 5` }
        })
        return real(model.url).run(task, host).finally(model.close)
      },
    }
    const outcome = await run(implement, { cwd, input: { task: 'Double a number' }, agent })

    expect((await openRun(outcome.run, { cwd })).tasks).toMatchObject([
      { status: 'landed', note: 'proved by 3 tests, 1 problem fixed' },
    ])
    expect(seenByImplementer.join()).toContain('double of 1')
    expect(seenByImplementer.join()).not.toMatch(/lib\.double|double of 7/)
  },
)
