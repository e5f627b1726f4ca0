import { msg, type Text } from '@conductor/contract/internal/text'
import { runProgram } from './process.ts'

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
): Promise<{ readonly version: string | null; readonly problem?: Text }> {
  const { stdout, problem } = await runProgram([program, '--version'], { env: { PATH, HOME }, timeoutMs: 60_000 })
  if (problem) return { version: null, problem: msg`${program} does not start. Reinstall it. ${problem.slice(0, 500)}` }
  return { version: /\d+\.\d+\.\d+\S*/.exec(stdout.toString())?.[0] ?? null }
}
