export * from '@conductor/adapter-acp'
