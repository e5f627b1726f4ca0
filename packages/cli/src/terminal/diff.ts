import { styleText } from 'node:util'
import { escapeCiCommands, inert } from '@conductor/report/internal'
import { print } from './output.ts'

export function showDiff(diff: string, stream: NodeJS.WriteStream): void {
  const tones = { '+': 'green', '-': 'red', '@': 'cyan', d: 'bold' } as const
  const lines = escapeCiCommands(inert(diff))
    .split('\n')
    .map((line) => {
      const tone = tones[line.charAt(0) as keyof typeof tones] as (typeof tones)[keyof typeof tones] | undefined
      return tone ? styleText(tone, line, { stream }) : line
    })
  if (stream === process.stdout) print(lines.join('\n'))
  else stream.write(lines.join('\n'))
}
