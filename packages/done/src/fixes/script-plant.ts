import type { SourceFile } from '../syntax/source-file.ts'

/** A script that fails once it has come to its end. `undefined`: it may end itself, or is in another language. */
export function plantInScript({ language, text }: SourceFile): string | undefined {
  if (/\bexit\s*\(|\bSystemExit\b/.test(text)) return undefined
  if (language === 'python') return `${text}\nraise AssertionError("planted failure")\n`
  return language === 'javascript' ? `${text}\n;throw new Error("planted failure")\n` : undefined
}
