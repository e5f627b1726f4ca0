import { msg } from '@conductor/contract/internal/text'
import type { PullTarget } from '@conductor/github'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { say } from '../terminal/output.ts'

/** The pull request that `--pr` names, and the way to it from the variables that GitHub Actions sets. */
export function readPullTarget(args: Args): PullTarget {
  const number = /^#?([1-9]\d{0,9})$/.exec(args.text('pr') ?? '')?.[1]
  if (!number) throw new UsageError(msg`Name the pull request by its number, such as --pr 42.`)
  const { GITHUB_TOKEN: token, GITHUB_REPOSITORY: repository = '', GITHUB_API_URL } = process.env
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? []
  if (!owner || !repo)
    throw new UsageError(msg`Set GITHUB_REPOSITORY to the repository of the pull request, as OWNER/NAME.`)
  if (!token?.trim())
    throw new UsageError(
      msg`Set GITHUB_TOKEN to a token that may write to pull requests. The gh program prints yours: gh auth token`,
    )
  const apiUrl = GITHUB_API_URL || 'https://api.github.com'
  if (!/^https?:$/.test(URL.parse(apiUrl)?.protocol ?? ''))
    throw new UsageError(
      msg`GITHUB_API_URL is no address. Write one such as https://HOST/api/v3, or unset it for github.com.`,
    )
  return { apiUrl, token: token.trim(), owner, repo, number: Number(number), author: args.text('author'), say }
}
