export * from '@conductor/test-kit'
export { scriptedAgent, scriptedReviewer } from '../../testing/src/index.ts'
