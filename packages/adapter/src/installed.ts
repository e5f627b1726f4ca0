import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

const FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/deepseek/i, 'deepseek'],
  [/claude|^(?:opus|sonnet|haiku|fable)/i, 'anthropic'],
  [/(?:^|\/)(?:gpt-|o\d|codex)/i, 'openai'],
  [/gemini|gemma/i, 'google'],
  [/qwen/i, 'alibaba'],
  [/kimi/i, 'moonshot'],
  [/(?:^|\/)glm-/i, 'zhipu'],
]

/** Who trained a model, going by its name: a provider may be a gateway that serves anyone's. */
export function familyOf(model: string): string | null {
  return FAMILIES.find(([pattern]) => pattern.test(model))?.[1] ?? null
}

/** Runs `program --version`, with no credential in its environment. */
export async function askVersion(
  program: string,
  { PATH, HOME }: Readonly<Record<string, string | undefined>>,
): Promise<{ readonly version: string | null; readonly problem?: string }> {
  try {
    const options = { env: { PATH, HOME }, timeout: 60_000, killSignal: 'SIGKILL' } as const
    const { stdout } = await promisify(execFile)(program, ['--version'], options)
    return { version: /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0] ?? null }
  } catch (error) {
    const cause = error instanceof Error ? error.message.trim().slice(0, 500) : String(error)
    return { version: null, problem: `${program} does not start. Reinstall it. ${cause}` }
  }
}
