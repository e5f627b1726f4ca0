// Posts the run. The job's verdict is the run's, whatever becomes of the post.
import { annotate, conductor, input, projectFolder, readPullRequest } from './runner.ts'

interface Printed {
  readonly status?: string
  readonly cause?: string | null
  readonly error?: { readonly message: string }
}

const args = ['publish', '--pr', String(readPullRequest().number), '--author', input('AUTHOR'), '--json']
const { code, stdout } = conductor(projectFolder(), args)
const { status, cause, error } = JSON.parse(stdout || '{}') as Printed
if (code !== 0)
  annotate(
    'error',
    `The run could not be posted on the pull request. The job summary has its report.\n${error?.message ?? ''}`,
  )
else if (status === 'read_only')
  annotate(
    'warning',
    `The token may not write to the pull request, as on one from a fork. The job summary has the report.\nGitHub says: ${cause}`,
  )
else if (cause) annotate('warning', `The summary was posted without inline comments.\nGitHub says: ${cause}`)
