import { launch } from '@conductor/test-kit'
import { branch, review } from '../../../../playbooks/test/since/story.ts'
import { startGitHub } from './github.ts'

export * from '../../../../playbooks/test/since/story.ts'

/** A branch with its pull request, and the CLI with that pull request's token. */
export async function pullRequest(cwd = branch()) {
  const github = await startGitHub(cwd)
  const start = (...args: string[]) => launch(cwd, args, { env: github.env })
  const publish = async (...args: string[]) => {
    const { code, stdout, stderr } = await start(
      'publish',
      ...(args.includes('--pr') ? [] : ['--pr', '7']),
      '--json',
      ...args,
    ).ended
    return { code, stderr, ...JSON.parse(stdout) }
  }
  const reviewAndPublish = async (options = {}) => {
    const state = await review(cwd, options)
    return { state, ...(await publish()) }
  }
  return { cwd, github, start, publish, reviewAndPublish }
}
