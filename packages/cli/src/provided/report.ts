export * from '@conductor/report'
