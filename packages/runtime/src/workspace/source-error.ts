import { ContractError } from '@conductor/contract'

export const sourceError = (source: string, message: string, fix: string): ContractError =>
  new ContractError('contract', [{ path: 'sources', message: `${source} ${message}`, fix }])
