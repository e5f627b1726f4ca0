import { ContractError } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'

export const sourceError = (source: Text, message: Text, fix: Text): ContractError =>
  new ContractError(msg`contract`, [{ path: 'sources', message: msg`${source} ${message}`, fix }])
