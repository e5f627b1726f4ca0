export * from '@conductor/adapter-claude'
