// A small project with one bug, and the contract that has it fixed.
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { check, defineContract, evidence } from '@conductor/contract'

export const PROJECT = {
  '.gitignore': 'ignored/\nnode_modules/\n',
  'src/add.sh': '# Adds two numbers.\n#\n#\n#\necho $(($1 - $2))\n',
  'test/old.sh': '[ "$(sh src/add.sh 2 0)" = 2 ]\n',
  'run-tests.sh': 'for file in test/*.sh; do sh $file || { echo "FAILED $file"; exit 1; }; done\n',
}

export const FIX = {
  'src/add.sh': PROJECT['src/add.sh'].replace(' - ', ' + '),
  'test/new.sh': '[ "$(sh src/add.sh 2 3)" = 5 ]\n',
}

export const fixing = (name = 'fix') =>
  defineContract(name)
    .goal('Fix the sum.')
    .sources('src')
    .deliver({ patch: { write: ['src/**', 'test', '*.sh'], protect: ['test/old.sh', 'run-tests.sh'] } })
    .evidence(evidence.none('A patch has no anchors.'))
    .accept(check.command('tests', 'sh run-tests.sh'))
    .budget({ repairs: 0 })

export const writes = (files) => ({ answer: { status: 'done', summary: 'All tests pass.' }, files })

/** Every file, link and folder of the user's, with its permissions. */
export function picture(cwd) {
  const entries = readdirSync(cwd, { recursive: true, withFileTypes: true }).map((entry) =>
    join(entry.parentPath, entry.name),
  )
  const own = entries.filter((path) => !/^\.(git|conductor)(\/|$)/.test(relative(cwd, path)))
  const content = (path, stat) =>
    stat.isSymbolicLink() ? readlinkSync(path) : stat.isFile() ? readFileSync(path, 'latin1') : '/'
  return Object.fromEntries(
    own.map((path) => [relative(cwd, path), `${lstatSync(path).mode.toString(8)} ${content(path, lstatSync(path))}`]),
  )
}
