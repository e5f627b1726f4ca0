// The part of the command table that answers a review.
import { msg } from '@conductor/contract/internal/text'

const json = { help: msg`Print one JSON object` }
const author = { value: 'LOGIN', help: msg`Whom an app's token posts as. Default github-actions[bot]` }

export const PULL_REQUEST_COMMANDS = {
  dismiss: {
    words: '[run] [finding]',
    summary: msg`Dismiss a finding until its code changes, in conductor.dismissals.json`,
    flags: {
      reason: { value: 'TEXT', help: msg`Why, for whoever reads it later` },
      undo: { help: msg`Take the dismissal back` },
      pr: { value: 'N', help: msg`Instead, take over the "/conductor dismiss" replies on this pull request` },
      'open-findings': {
        value: 'FILE',
        help: msg`With --pr: also write the findings that are open there to this file`,
      },
      author,
      file: { value: 'FILE', help: msg`Write this file, and not conductor.dismissals.json` },
      json,
    },
  },
  publish: {
    words: '[run]',
    summary: msg`Post a run on a GitHub pull request: one summary, and a comment on each new finding`,
    flags: {
      pr: { value: 'N', help: msg`The pull request. It needs GITHUB_TOKEN and GITHUB_REPOSITORY` },
      'dry-run': { help: msg`Read the pull request and print what would be posted` },
      author,
      json,
    },
  },
} as const
