export * from '@conductor/playbooks'
