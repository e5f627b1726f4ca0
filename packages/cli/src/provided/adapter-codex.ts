export * from '@conductor/adapter-codex'
