export * from '@conductor/adapter-offline'
