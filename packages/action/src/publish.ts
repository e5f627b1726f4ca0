// Posts the run. The job's verdict is the run's, whatever becomes of the post.
import { annotate, conductor, input, projectFolder, readPullRequest } from './runner.ts'

const args = ['publish', '--pr', String(readPullRequest().number), '--author', input('AUTHOR'), '--json']
const { code, stdout } = conductor(projectFolder(), args)
if (code !== 0) annotate('error', 'The run could not be posted on the pull request. The job summary has its report.')
else if ((JSON.parse(stdout) as { status: string }).status === 'read_only')
  annotate(
    'warning',
    'The token may not write to the pull request, as on one from a fork. The job summary has the report.',
  )
