// What Conductor itself can see to be weak in a contract. `check` and the report give these beside the contract's own.
import type { Command, Contract } from '@conductor/contract'
import type { ResolvedLane } from '@conductor/contract/internal'
import { msg, type Text } from '@conductor/contract/internal/text'
import { toArgv } from '../commands/spec.ts'
import { matcher } from '../workspace/match.ts'
import type { FileMap } from '../workspace/tree.ts'

const SHELL = /(^|\/)(ba|da|z|k)?sh$/
/** A pipe into a program that only passes text on, and so exits with 0 whatever came before it. */
const INTO_FILTER =
  /(?<!\|)\|&?\s*(?:\S*\/)?(tail|head|tee|cat|sed|awk|sort|uniq|cut|tr|wc|less|more|column|xcpretty|grep\s+-\w*v)\b[^|;&\n]*(?:$|[;&\n)]|\|\|)/

/** The program whose exit code a command has, where that hides the one that counts. */
export function findHidingFilter(command: Command): string | undefined {
  const [program = '', ...args] = toArgv(command)
  if (!SHELL.test(program) || args.some((word) => /pipefail|PIPESTATUS/.test(word))) return undefined
  const script = args[args.findIndex((word) => /^-\w*c$/.test(word)) + 1] ?? ''
  const unquoted = script.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)|\d*>&\d/g, '')
  return INTO_FILTER.exec(unquoted)?.[1]?.split(/\s/)[0]
}

export function describeHiddenExitCodes(contract: Contract, lanes: readonly Pick<ResolvedLane, 'accept'>[]): Text[] {
  return [contract, ...lanes]
    .flatMap(({ accept }) =>
      accept.flatMap((item) => (typeof item === 'object' && item.kind === 'command' ? item : [])),
    )
    .flatMap(({ name, command }) => {
      const filter = findHidingFilter(command)
      if (filter === undefined) return []
      return msg`The check "${name}" has the exit code of ${filter}, so a failure before the pipe does not count. Drop the pipe: long output is cut for you.`
    })
}

export function describeIdleProtection(lanes: readonly Pick<ResolvedLane, 'patch'>[], files: FileMap): Text[] {
  const patterns = new Set(lanes.flatMap(({ patch }) => patch?.protect ?? []))
  return [...patterns]
    .filter((pattern) => !files.keys().some(matcher([pattern], () => files.keys())))
    .map((pattern) => msg`protect has "${pattern}", which matches no file. It only keeps such a file from being added.`)
}
