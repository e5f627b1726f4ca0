export * from '@conductor/adapter-dsh'
