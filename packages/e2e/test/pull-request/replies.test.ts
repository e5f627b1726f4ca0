import { join } from 'node:path'
import { git, read, workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { commit, INJECTED, orders, pullRequest, review, TOTAL } from './support.ts'

/** As the Action does it: the replies, the run, and the post. */
async function withReplies() {
  const pull = await pullRequest()
  const again = async () => {
    const file = join(workspace({}), 'replies.json')
    const { stdout } = await pull.start('dismiss', '--pr', '7', '--file', file, '--json').ended
    const { dismissals, ignored } = JSON.parse(stdout)
    const posted = await pull.reviewAndPublish({
      dismissalsFrom: 'main',
      dismissals: dismissals.length > 0 ? file : undefined,
    })
    return { ...posted, causes: ignored.map(({ cause }) => cause) }
  }
  return { ...pull, again }
}

test('a reply from someone with write access dismisses, until the code changes', async () => {
  const { cwd, github, publish, again } = await withReplies()
  await again()
  const [thread] = github.inline
  github.reply(thread, 'visitor', '/conductor dismiss It is fine')
  github.reply(thread, 'maintainer', '/conductor dismiss')
  github.reply(thread, 'maintainer', 'We could say /conductor dismiss here')
  const refused = await again()
  expect(refused.causes).toEqual(['GitHub does not show that visitor has write access', 'it gives no reason'])
  expect(refused.state.status).toBe('flagged')

  github.reply(thread, 'maintainer', '/conductor dismiss The id is always a number.')
  expect((await publish()).summary.body).toContain('maintainer has dismissed it. That counts from the next run.')
  const { state } = await again()
  expect(state).toMatchObject({ status: 'passed', calls: 0 })
  expect(state.findings[0].dismissal).toMatchObject({
    by: 'maintainer',
    reason: 'The id is always a number.',
    addedByChange: false,
  })
  expect(thread.body).toContain('> **Dismissed by maintainer on 2026-01-02: The id is always a number.**')

  git(cwd, 'switch', '--quiet', 'main')
  commit(cwd, { 'NEWS.md': 'Something else has landed.\n' })
  git(cwd, 'switch', '--quiet', 'feature')
  git(cwd, 'rebase', '--quiet', 'main')
  expect(await again()).toMatchObject({ state: { status: 'passed' }, comments: [] })

  commit(cwd, { 'orders.js': orders(INJECTED.replace('+ id', '+ id.trim()')) })
  expect(await again()).toMatchObject({ state: { status: 'flagged' }, comments: [{ path: 'orders.js', line: 2 }] })
})

test('a reply on an older thread is about the code as it was last reviewed', async () => {
  const { cwd, github, again } = await withReplies()
  await again()
  commit(cwd, { 'orders.js': orders(INJECTED.replace('+ id', '+ id.trim()')) })
  expect(await again()).toMatchObject({ comments: [], edited: 1 })
  github.reply(github.inline[0], 'maintainer', '/conductor dismiss Trimmed is enough.')
  expect((await again()).state.status).toBe('passed')
})

test('a finding with no thread is dismissed by the key in the summary, which outlasts later summaries', async () => {
  const { cwd, github, start, publish, again } = await withReplies()
  await review(cwd)
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  const [command] = /\/conductor dismiss \w{8}/.exec((await publish()).summary.body)
  github.comment('maintainer', `${command} The id is always a number.`)
  github.comment('maintainer', '/conductor dismiss all of it')
  expect(await again()).toMatchObject({
    state: { status: 'passed' },
    causes: ['it names no finding that can be dismissed'],
  })
  expect((await again()).state.status).toBe('passed')

  expect((await start('dismiss', '--pr', '7').ended).stdout).toContain(
    'Dismissed by maintainer: SQL injection in remove',
  )
  expect(JSON.parse(read(cwd, 'conductor.dismissals.json')).dismissals).toMatchObject([{ by: 'maintainer' }])
})
