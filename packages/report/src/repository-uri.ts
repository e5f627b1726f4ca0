import type { RunState } from '@conductor/contract'

/** Code scanning matches a result to a file by its path from the repository's root. */
export const repositoryUri = (path: string, { pathInRepository }: Pick<RunState, 'pathInRepository'>): string =>
  (pathInRepository ? `${pathInRepository}/${path}` : path).toWellFormed().split('/').map(encodeURIComponent).join('/')
