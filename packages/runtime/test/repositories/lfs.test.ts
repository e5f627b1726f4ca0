import { check, definePlaybook } from '@conductor/contract'
import { expect, test } from 'vitest'
import { run } from '../../src/index.ts'
import { commit, editing, git, inMode, repository, scriptedAgent, write } from './support.ts'

const TOUCH = 'touch -d 2001-01-01 big.bin && git status --short big.bin'
/** As `git lfs install` writes it into a user's own settings. */
const WITH_FILTER = 'git config filter.lfs.clean "git-lfs clean -- %f"'

function project() {
  const cwd = repository({ 'a.txt': 'a\n' })
  git(cwd, 'lfs', 'install', '--local', '--skip-repo')
  write(cwd, { '.gitattributes': '*.bin filter=lfs -text\n', 'big.bin': 'large\n' })
  commit(cwd)
  expect(git(cwd, 'show', 'HEAD:big.bin')).toContain('oid sha256:')
  return cwd
}

test("an LFS file that is only touched is clean in an agent's copy", async () => {
  const contract = editing().accept(check.command('clean', `${WITH_FILTER} && test -z "$(${TOUCH})"`))
  const agent = scriptedAgent({ answer: { status: 'done', summary: 'Done.' }, files: { 'a.txt': 'b\n' } })
  expect((await run(contract.build(), { cwd: project(), agent, ...inMode('overlay') })).failure).toBeUndefined()
})

test("so it is in a copy that is like the user's checkout, until it is changed", async () => {
  const playbook = definePlaybook({
    name: 'look',
    async run({ tree }) {
      const command = `${TOUCH} && echo then && echo more >> big.bin && git status --short big.bin`
      return { output: (await tree.workspace({ checkout: true }).exec(command)).stdout }
    },
  })
  expect(await run(playbook, { cwd: project(), ...inMode('overlay') })).toMatchObject({ output: 'then\n M big.bin\n' })
})
