// Keeps the manual's reference in step with the code. `npm test -- packages/cli/test/reference --update` rewrites the flags page.
import { join } from 'node:path'
import { failureCodes } from '@conductor/contract/internal'
import { english } from '@conductor/contract/internal/text'
import { expect, test } from 'vitest'
import { type Command, COMMANDS, COMMON } from '../src/command-table.ts'
import type { Flag, Flags } from '../src/flags.ts'
import { usageOf } from '../src/help.ts'
import { read } from './cli.ts'

const REFERENCE = join(import.meta.dirname, '../../../docs/reference')

function renderFlag([name, { value, choices, short, multiple, help }]: [string, Flag]): string {
  const usage = `${short ? `-${short}, ` : ''}--${name} ${value ?? choices?.join('|') ?? ''}`.trim()
  const cells = [`\`${usage}\``, `${english(help).replaceAll('*', '\\*')}${multiple ? '. May be repeated' : ''}`]
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
}

const renderFlags = (flags: Flags): string =>
  ['| Flag | Meaning |', '|---|---|', ...Object.entries(flags).map(renderFlag)].join('\n')

function renderCommand([name, command]: [string, Command]): string {
  const more = command.playbook
    ? ` It also takes the playbook's own flags: see \`conductor ${name} PLAYBOOK --help\`.`
    : ''
  return [
    `## ${name}`,
    `\`${usageOf(name, command)}\``,
    `${english(command.summary)}.${more}`,
    renderFlags(command.flags),
  ].join('\n\n')
}

test('the flags page is what the command table gives', async () => {
  const page = [
    '# Commands and flags',
    '<!-- Generated from packages/cli/src/command-table.ts by packages/cli/test/reference.test.ts. -->',
    '`conductor COMMAND --help` prints the same. Every command takes these flags:',
    renderFlags(COMMON),
    ...Object.entries(COMMANDS).map(renderCommand),
  ]
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(REFERENCE, 'flags.md'))
})

test('the failure codes page has a row for each code, and no other', () => {
  const rows = [...read(REFERENCE, 'failures.md').matchAll(/^\| `(\w+)` \|/gm)].map(([, code]) => code)
  expect(rows.toSorted()).toEqual(failureCodes.toSorted())
})
