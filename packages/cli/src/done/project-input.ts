// The config's part in `done`. The work under test may have edited the config, so the base's is the one that counts.
import { existsSync, readFileSync } from 'node:fs'
import type { Config } from '@conductor/contract'
import { CONFIG_FILES, type ConfigChoice, loadConfig, loadConfigFrom } from '../load/config.ts'
import { askGit } from '@conductor/adapter/internal/git'
import { readConfiguredRigour, type Rigour } from './rigour.ts'

export interface ProjectInput {
  /** For the sandbox, the reviewer and the language. */
  readonly config: Config
  readonly input: { readonly checks?: unknown; readonly extraChecks?: unknown; readonly tests: readonly string[] }
  readonly rigour: Rigour
  /** The workspace's config differs from the base's, and was not loaded. */
  readonly isPartial: boolean
}

/** `baseOnly`: a config is code that runs outside the sandbox, so one that an agent may have written is not loaded. */
export async function readProjectInput(
  base: string | null,
  baseOnly: boolean,
  choice?: ConfigChoice,
): Promise<ProjectInput> {
  if (choice !== undefined) {
    const config = await loadConfig(choice)
    return {
      config,
      input: { checks: config.done?.checks, tests: config.done?.tests ?? [] },
      rigour: readConfiguredRigour([config]),
      isPartial: false,
    }
  }
  const [was] = CONFIG_FILES.flatMap((file) => {
    const source = base === null ? undefined : askGit('.', ['cat-file', 'blob', `${base}:./${file}`])
    return source === undefined ? [] : { file, source }
  })
  const file = CONFIG_FILES.find((name) => existsSync(name))
  const isSame = file === was?.file && (file === undefined || readFileSync(file, 'utf8') === was?.source)

  const old = isSame ? await loadConfig() : was ? await loadConfigFrom(was.file, was.source) : {}
  const config = isSame || baseOnly ? old : await loadConfig()
  const tests = [...new Set([old, config].flatMap(({ done }) => done?.tests ?? []))]
  const extraChecks = config === old ? undefined : config.done?.checks
  return {
    config,
    input: { checks: old.done?.checks, extraChecks, tests },
    rigour: readConfiguredRigour([old, config]),
    isPartial: baseOnly && !isSame,
  }
}
