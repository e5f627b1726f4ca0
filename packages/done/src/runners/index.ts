// Each test's result, from its runner's own report. The executor loads this entry only for a command that asks.
export { type Hooks, layHooks } from './lay-hooks.ts'
export { readTestRun } from './read-run.ts'
