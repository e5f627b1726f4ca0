// A gate command, tried by Conductor and by the script that it leaves for CI. Both judge it in the same way.
import type { Tree } from '@conductor/contract'
import { shellQuote } from '@conductor/contract/internal'
import { msg, type Text, verbatim } from '@conductor/contract/internal/text'

export interface Gate {
  /** A shell command. It gets the input on stdin, and as a file in the place of `{}`. */
  readonly gate: string
  readonly exitCode?: number | undefined
  readonly prints?: string | undefined
}

export interface Trial {
  /** `broke`: it failed, but not in the way that a refusal should. */
  readonly result: 'accepted' | 'refused' | 'broke'
  readonly detail: Text
}

// From here on, an exit code is the shell's word for "cannot run", "not found" or "killed".
const FIRST_FAULT = 126

/** Each trial gets a fresh copy of the workspace, so that no input is refused for what an earlier one left. */
export async function tryGate(tree: Tree, gate: Gate, extension: string, stdin: string): Promise<Trial> {
  const script = `cat > "$2" && sh -c "$1" gate "$2" < "$2"`
  const argv = ['sh', '-c', script, 'sh', withFile(gate), `./gate-input${extension}`]
  try {
    const { exitCode, stdout, stderr } = await tree.with().exec({ argv, stdin })
    const said = (stderr.trim() || stdout.trim()).slice(0, 400).replace(/\s+/g, ' ')
    const detail = msg`exit code ${exitCode}${said && `: ${said}`}`
    if (exitCode === 0) return { result: 'accepted', detail }
    const rightCode = gate.exitCode === undefined ? exitCode < FIRST_FAULT : exitCode === gate.exitCode
    return { result: rightCode && (stdout + stderr).includes(gate.prints ?? '') ? 'refused' : 'broke', detail }
  } catch (error) {
    return { result: 'broke', detail: (error as Error).message }
  }
}

export function fixtureScript(gate: Gate): string {
  const rightCode = gate.exitCode === undefined ? `-lt ${FIRST_FAULT}` : `-eq ${gate.exitCode}`
  return verbatim`#!/bin/sh
# Run from the root of the project. The gate must accept accept* and refuse every refuse-* beside this script.
gate=${shellQuote(withFile(gate))}
prints=${shellQuote(gate.prints ?? '')}
status=0
for file in "$(dirname "$0")"/accept* "$(dirname "$0")"/refuse-*; do
  said=$(sh -c "$gate" gate "$file" < "$file" 2>&1)
  code=$?
  case "\${file##*/}" in
    accept*) [ "$code" -eq 0 ] && continue ;;
    *) [ "$code" -ne 0 ] && [ "$code" ${rightCode} ] && case "$said" in *"$prints"*) continue ;; esac ;;
  esac
  echo "FAIL $file (exit code $code)"
  status=1
done
exit "$status"
`
}

function withFile({ gate }: Gate): string {
  return gate.replace(/(?<=^|[\s=<])(["']?)\{\}\1(?=$|[\s;|&)])/g, () => '"$1"')
}
