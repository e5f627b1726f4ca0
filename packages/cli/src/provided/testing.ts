export * from '@conductor/testing'
