import { globSync, readFileSync } from 'node:fs'
import { join, matchesGlob } from 'node:path'
import { expect, test } from 'vitest'
import catalogue from '../zh.json' with { type: 'json' }
import { extractMessages } from './marked-messages.ts'

const ROOT = join(import.meta.dirname, '../../..')
const SOURCES = ['packages/*/src/**/*.ts', 'playbooks/*.ts', 'playbooks/lib/**/*.ts']
const NOT_THE_PRODUCT = ['packages/{bench,test-kit,testing}/**']

/** Their sentences are for agents or programs. Elsewhere, such a sentence is marked with `verbatim`. */
const NOT_FOR_PEOPLE = [
  '**/*prompt.ts',
  'packages/action/**',
  'packages/adapter/src/wire-schema*',
  'packages/chat/src/{chat,cli,guide,reply,request,tools,watch}.ts',
  'packages/cli/src/{commands/mcp,commands/init-ci-install,mcp/round-trips,hook/{answers,check,command,conversation,turn}}.ts',
  'packages/done/src/{commits/acceptance-tests,dependencies/ecosystems,plant}.ts',
  'packages/dsh-conductor/**',
  'packages/report/src/html/style.ts',
  'packages/runtime/src/{delegation/briefing,review/deliveries,since/open-findings}.ts',
  'packages/runtime/src/review/plants/**',
  'playbooks/lib/implement/contracts.ts',
]

const translations: Readonly<Record<string, string>> = catalogue.messages
const files = globSync(SOURCES, { cwd: ROOT, exclude: NOT_THE_PRODUCT }).map((path) => ({
  path,
  ...extractMessages(readFileSync(join(ROOT, path), 'utf8')),
}))
const keys = new Set(files.flatMap((file) => file.keys))

const listPlaceholders = (text: string): string => [...new Set(text.match(/\{\d+\}/g))].toSorted().join()

test('every message has its Chinese in packages/report/zh.json', () => {
  // One with no word only lays out others. It needs an entry only for its punctuation.
  expect([...keys].filter((key) => /[A-Za-z]/.test(key) && !Object.hasOwn(translations, key))).toEqual([])
  expect(keys.size).toBeGreaterThan(1000)
})

test('every entry of the catalogue is in use', () => {
  expect(Object.keys(translations).filter((key) => !keys.has(key))).toEqual([])
})

test('every translation has the placeholders of its key, and no other', () => {
  const differing = Object.entries(translations).filter(
    ([key, text]) => listPlaceholders(key) !== listPlaceholders(text),
  )
  expect(differing).toEqual([])
})

test('every sentence is marked: with msg for a person, with verbatim for an agent or a program', () => {
  const forPeople = files.filter(({ path }) => !NOT_FOR_PEOPLE.some((glob) => matchesGlob(path, glob)))
  expect(forPeople.flatMap(({ path, unmarked }) => unmarked.map((text) => `${path}: ${text}`))).toEqual([])
})

test.each([
  ['msg`${a} has ${many(n, "line")}.`', ['{0} has {1}.', '{0} line', '{0} lines'], []],
  ['inContext("run", msg`passed`)', ['run|passed'], []],
  ['joinText(items, " or ")', [' or '], []],
  ['verbatim`Read the files first.`', [], []],
  ['const message = `${a} has no such line.`', [], ['{0} has no such line.']],
  ['msg`${a ? "It was not run" : ""}`', ['{0}'], ['It was not run']],
  ['say("Stopped"); new ConductorError("io", "full")', [], ['Stopped', 'full']],
])('the parser reads %s', (source, keys, unmarked) => {
  expect(extractMessages(source)).toEqual({ keys, unmarked })
})
