import type { TreeChange } from '@conductor/contract'
import { createTwoFilesPatch } from 'diff'

/** The changes as one text, for a reader. */
export const unifiedDiff = (changes: readonly TreeChange[]): string =>
  changes
    .map(({ path, change, before, after }) =>
      before === null && after === null
        ? `${path} is not text, and was ${change}.\n`
        : createTwoFilesPatch(`a/${path}`, `b/${path}`, before ?? '', after ?? ''),
    )
    .join('')
