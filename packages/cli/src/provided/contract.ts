export * from '@conductor/contract'
