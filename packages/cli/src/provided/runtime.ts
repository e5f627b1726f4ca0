export * from '@conductor/runtime'
