import { durationMs } from '@conductor/contract'
import { joinText, messageOf, msg } from '@conductor/contract/internal/text'
import { gc as collect } from '@conductor/runtime'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printJson, printLine } from '../terminal/output.ts'
import { localized } from '../language.ts'

export async function gc(args: Args): Promise<number> {
  const size = args.text('max-size')
  const run = args.text('run')
  if (run !== undefined && !/^[1-9]\d*$/.test(run))
    throw new UsageError(msg`--run: "${run}" is not a run's id. See: conductor list`)
  const age = args.text('older-than') ?? (size === undefined && run === undefined ? '30d' : undefined)
  const dryRun = args.on('dry-run')
  const result = await collect({
    olderThanMs: age === undefined ? age : ageOf(age),
    maxBytes: size === undefined ? size : bytesOf(size),
    runs: run === undefined ? [] : [Number(run)],
    dryRun,
  })
  if (args.on('json')) return printJson(result)
  const { removed, kept, freedBytes, swept } = localized(result)
  const freed =
    freedBytes < 2 ** 20 ? `${Math.ceil(freedBytes / 1024)} KiB` : `${(freedBytes / 2 ** 20).toFixed(1)} MiB`
  return printLine(
    joinText(
      [
        removed.length > 0
          ? msg`${dryRun ? msg`Would remove` : msg`Removed`} ${removed.length === 1 ? msg`run` : msg`runs`} ${removed.join(', ')} (${freed}).`
          : msg`No run was removed.`,
        ...kept.map(
          ({ run: id, code, reason }) =>
            msg`Kept run ${id}: ${reason}.${code === 'unreadable' ? msg` To remove it: conductor gc --run ${id}` : ''}`,
        ),
        ...(swept || dryRun
          ? []
          : [msg`Pinned content was kept, because a run is using it or a ledger cannot be read. Run gc again later.`]),
      ],
      '\n',
    ),
  )
}

function ageOf(text: string): number {
  try {
    return text === '0' ? 0 : durationMs(text)
  } catch (error) {
    throw new UsageError(msg`--older-than: ${messageOf(error)}`)
  }
}

function bytesOf(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([kmgt]?)i?b?$/i.exec(text) ?? []
  if (amount === undefined)
    throw new UsageError(msg`--max-size: "${text}" is not a size. Write one such as 500MB or 2GB.`)
  return Number(amount) * 1024 ** (unit ? 'kmgt'.indexOf(unit.toLowerCase()) + 1 : 0)
}
