import type { SandboxLevel } from '@conductor/contract'

const WEAKEST_FIRST: readonly SandboxLevel[] = ['none', 'harness', 'os']

export const weakerSandbox = (known: SandboxLevel | undefined, level: SandboxLevel): SandboxLevel =>
  known && WEAKEST_FIRST.indexOf(known) < WEAKEST_FIRST.indexOf(level) ? known : level
