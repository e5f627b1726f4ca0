// The config's part in `done`.
import type { Config } from '@conductor/contract'
import { loadBaseConfig, sayConfigChanged } from '../load/base-config.ts'
import { type ConfigChoice, loadConfig } from '../load/config.ts'
import { readConfiguredRigour, type Rigour } from './rigour.ts'

export interface ProjectInput {
  /** For the sandbox, the reviewer and the language. */
  readonly config: Config
  readonly input: { readonly checks?: unknown; readonly tests: readonly string[] }
  /** A file of the config that the work has edited, and that was not loaded. */
  readonly changedConfig: string | undefined
  readonly rigour: Rigour
}

export async function readProjectInput(
  base: string | null,
  accepted: readonly string[],
  choice: ConfigChoice,
): Promise<ProjectInput> {
  const { config, change } =
    choice === undefined
      ? await loadBaseConfig(base, accepted)
      : { config: await loadConfig(choice), change: undefined }
  if (change) sayConfigChanged(change.file)
  return {
    config,
    input: { checks: config.done?.checks, tests: config.done?.tests ?? [] },
    rigour: readConfiguredRigour(config),
    changedConfig: change?.file,
  }
}
