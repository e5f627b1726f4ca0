import type { RunState } from '@conductor/contract'
import { renderProgress } from '@conductor/report/internal'
import type { Args } from '../flags.ts'
import { lookOf } from './output.ts'

export const canRedraw = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb'

/** The lanes of a running run, drawn over and over in the same place on stderr. */
export class LiveView {
  private readonly args: Args
  private rows = 0
  private command: { readonly label: string; readonly since: number } | undefined

  constructor(args: Args) {
    this.args = args
  }

  showCommand(label: string): void {
    this.command = { label, since: Date.now() }
  }

  draw(state: RunState, actions: Readonly<Record<string, string>>): void {
    const { stderr } = process
    const size = { width: (stderr.columns || 80) - 1, height: Math.max(3, (stderr.rows || 24) - 2) }
    const lines = renderProgress(state, {
      ...lookOf(stderr, this.args),
      ...size,
      now: Date.now(),
      actions,
      command: this.command,
    })
    stderr.write(`${this.erase()}${lines.join('\n')}\n`)
    this.rows = lines.length
  }

  clear(): void {
    process.stderr.write(this.erase())
    this.rows = 0
  }

  private erase(): string {
    return this.rows > 0 ? `\r\u001b[${this.rows}A\u001b[J` : ''
  }
}
