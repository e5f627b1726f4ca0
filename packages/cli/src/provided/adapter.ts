export * from '@conductor/adapter'
