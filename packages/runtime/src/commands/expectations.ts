import type { CommandResult } from '@conductor/contract'
import { type Failure, joinText, msg, readText, type Text } from '@conductor/contract/internal/text'
import { describeBlocked, describeFailedTests, failingLines, isBroken } from '@conductor/done/light'
import type { ExpectedCommand } from '../ledger/events.ts'

const TAIL = 3000
/** A script can turn a missing command into any exit code, but the shell still says so. */
const NOT_FOUND = /^\S*(sh|env): .*(not found|No such file or directory)\s*$/m

/** How Node, Python, npm, Ruby and sh say that the script they were told to run is not there. */
const NO_SCRIPT =
  /(?:Cannot find module|can't open file|Missing script:|No such file or directory --|: \d+: cannot open) ['"]?([^'"\s:]+)/

/** How a command fell short of what was expected of it, if it did. */
export function commandFailure(
  { name, command, expect, mustFail }: ExpectedCommand,
  ran: CommandResult,
): Failure | undefined {
  const fail = (code: Failure['code'], what: Text): Failure => {
    const broken = ran.tests?.kind === 'complete' ? ran.tests.tests.filter(isBroken) : []
    const output =
      broken.length > 0
        ? [describeFailedTests(broken)]
        : [ran.stdout, ran.stderr].map((text) => failingLines(text)).filter(Boolean)
    const message = joinText(
      [
        msg`${mustFail ? msg`The negative case` : msg`The check`} "${name}" ${what}`,
        ...output,
        ...describeBlocked(ran.blocked),
      ],
      '\n',
    )
    return { code, message, command: ran.command, log: ran.log }
  }
  if (ran.kind !== 'exited') return fail('check_errored', msg`could not run. ${readText(ran, 'reason')}`)
  const { exitCode } = ran
  if (mustFail && (exitCode === 126 || exitCode === 127 || isNotFound(command.argv, ran.stderr.slice(-TAIL))))
    return fail('check_errored', msg`could not run: a command was not found.`)

  const code = mustFail ? 'negative_case_accepted' : 'check_failed'
  const wanted = expect.exitCode ?? (mustFail ? undefined : 0)
  if (mustFail && exitCode === 0) return fail(code, msg`must fail, but its command exited with code 0.`)
  if (wanted !== undefined && exitCode !== wanted) return fail(code, msg`exited with code ${exitCode}, not ${wanted}.`)
  if (ran.tests?.kind === 'errored')
    return fail('check_errored', msg`did not run to its end. ${readText(ran.tests, 'detail')}`)
  if (wanted === 0 && ran.tests?.kind === 'complete' && ran.tests.tests.some(isBroken))
    return fail(code, msg`exited with code 0, but a test failed.`)
  const { prints } = expect
  if (prints !== undefined && !ran.stdout.includes(prints) && !ran.stderr.includes(prints))
    return fail(code, msg`exited with code ${exitCode}, but did not print ${JSON.stringify(prints)}.`)
  return undefined
}

function isNotFound(argv: readonly string[], stderr: string): boolean {
  const script = NO_SCRIPT.exec(stderr)?.[1]?.split('/').at(-1)
  return (
    NOT_FOUND.test(stderr) ||
    (!!script &&
      argv
        .join(' ')
        .split(/[\s/'"]+/)
        .includes(script))
  )
}
