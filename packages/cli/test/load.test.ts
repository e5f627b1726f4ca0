import { expect, test } from 'vitest'
import { conductor, contract, json, launch, PLAN, program, read, workspace, write } from './cli.ts'

const echoing = (input, more = '') => `
  import { definePlaybook } from '@conductor/contract'
  import { z } from 'zod'
  ${more}
  export default definePlaybook({
    name: 'echo', description: 'Gives its input back', input: ${input}, positional: 'files',
    async run({ input }) { console.log('noise'); setInterval(() => {}, 1000); return { output: input } },
  })`

test('a playbook loads with no node_modules, with helpers and packages of its own', async () => {
  const cwd = workspace({
    'package.json': '{ "type": "commonjs" }',
    'lib/a.ts': 'export const a: string = "a"',
    'lib/b.ts': 'export const b = await Promise.resolve("b")',
    'lib/c/index.ts': 'export const c = "c"',
    'node_modules/dep/index.js': 'exports.d = "d"',
    'book.ts': echoing(
      'z.object({ files: z.string().default(a + b + c + d) })',
      `import { a } from './lib/a'; import { b } from './lib/b.js'; import { c } from './lib/c'; import { d } from 'dep'`,
    ),
  })
  expect(await json(cwd, 'run', 'book.ts')).toMatchObject({ code: 0, result: { output: { files: 'abcd' } } })
})

test('the aliases of tsconfig.json load, and one that leads nowhere is named', async () => {
  const cwd = workspace({
    'tsconfig.json': '{ /* shared */ "extends": "./base.json" }',
    'base.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/commands.ts': `export { word } from '@/words/index.js'`,
    'src/words/index.ts': 'export const word: string = "aliased"',
    'book.ts': echoing('z.object({ files: z.string().default(word) })', `import { word } from '@/commands'`),
    'lost.ts': `import '@/lost'`,
  })
  expect((await json(cwd, 'run', 'book.ts')).result.output).toEqual({ files: 'aliased' })
  expect((await conductor(cwd, 'run', 'lost.ts')).stderr).toMatch(
    /The alias @\/lost of .*tsconfig.json leads to no file/,
  )
})

test("the project's own copy of a package wins over the CLI's", async () => {
  const cwd = workspace({
    'node_modules/zod/index.js': 'exports.z = "mine"',
    'book.ts': `import { z } from 'zod'; import { definePlaybook } from '@conductor/contract'
      export default definePlaybook({ name: 'own', run: async () => ({ output: z }) })`,
  })
  expect((await json(cwd, 'run', 'book.ts')).result.output).toBe('mine')
})

test('flags and help come from the input schema', async () => {
  const input = `z.object({ files: z.array(z.string()), maxAge: z.number().describe('In days'), deep: z.boolean().default(true),
    mode: z.enum(['a', 'b']).optional(), extra: z.object({ n: z.number() }).optional(), note: z.string().optional() })`
  const cwd = workspace({ 'book.ts': echoing(input), 'in.json': '\ufeff{ "maxAge": 1, "note": "from the file" }' })
  const { result } = await json(
    cwd,
    'run',
    'book.ts',
    '--no-deep',
    'x',
    '007',
    '--max-age',
    '3',
    '--extra',
    '{"n":1}',
    '--input',
    'in.json',
  )
  expect(result.output).toEqual({ files: ['x', '007'], maxAge: 3, deep: false, extra: { n: 1 }, note: 'from the file' })
  expect((await conductor(cwd, 'run', 'book.ts', '--help')).stdout).toMatch(
    /Gives its input back.*--max-age N +In days \(required\).*--mode a\|b/s,
  )
  expect(await json(cwd, 'run', 'book.ts', 'x', '--mode', 'c')).toMatchObject({
    code: 2,
    error: { problems: [{ path: 'maxAge' }, { path: 'mode' }] },
  })
})

test.each([
  ['export const x = 1', /does not default-export/],
  [`import { defineContract } from '@conductor/contract'; export default defineContract('x')`, /\.build\(\)/],
  [`import { defineContract } from '@conductor/contract'; export default defineContract('x').build()`, /needs a goal/],
  [`import { Tree } from '@conductor/contract'; export default Tree`, /import type/],
  ['enum A { b }', /Do without enums/],
  ['\n\nconst = 1', /book\.ts:3/],
  [`import './gone'`, /gone/],
])('the playbook `%s` is refused with its cause', async (text, message) => {
  expect(await conductor(workspace({ 'book.ts': text }), 'run', 'book.ts')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  })
})

test.each([
  ['never loads', 'await new Promise(() => {})', '{}'],
  ['exits by itself', '', 'process.exit(0)'],
  [
    'drops a rejection',
    '',
    `{ void Promise.reject(new Error('dropped')); await new Promise((wake) => setTimeout(wake, 50)) }`,
  ],
])('a playbook that %s does not exit 0', async (_, first, body) => {
  const text = `import { definePlaybook } from '@conductor/contract'; ${first}; export default definePlaybook({ name: 'odd', run: async () => ${body} })`
  expect((await conductor(workspace({ 'book.ts': text }), 'run', 'book.ts')).code).toBe(1)
})

test('a JSON contract is read as Windows saves it, or from stdin, and resumes without its file', async () => {
  const text = contract({ goal: '审查 the plan' })
  const cwd = workspace({ 'plan.md': PLAN, 'c.json': Buffer.from(`\ufeff${text}\r\n`, 'utf16le') })
  expect((await json(cwd, 'run', 'c.json', '--agent', 'offline')).delegations[0].goal).toBe('审查 the plan')
  expect((await launch(cwd, ['run', '-', '--agent', 'offline'], { input: text }).ended).code).toBe(0)
  expect(await json(cwd, 'resume', '2')).toMatchObject({ code: 0, lanes: [{ attempts: 1 }] })
})

test('the config names agents, lets variables through and sets the language, and flags win', async () => {
  const agent = program('echo "$EXTRA" >&2; echo "$ANSWER"')
  const config = (fields) =>
    `import { command } from '@conductor/adapter'; export default { agents: { mine: command('${agent}') }, ${fields} }`
  const cwd = workspace({
    'plan.md': PLAN,
    'c.json': contract(),
    'conductor.config.ts': config(`agent: 'mine', passEnv: ['EXTRA'], lang: 'zh'`),
  })
  const { stdout } = await launch(cwd, ['run', 'c.json', '--json'], { env: { EXTRA: 'given' } }).ended
  expect(JSON.parse(stdout)).toMatchObject({ lang: 'zh', lanes: [{ agent: 'mine' }] })
  expect(read(cwd, '.conductor/runs/1/steps/main/1/stderr')).toBe('given\n')
  expect(await json(cwd, 'run', 'c.json', '--agent', 'offline', '--lang', 'en')).toMatchObject({
    lang: 'en',
    lanes: [{ agent: 'offline' }],
  })
  write(cwd, { 'conductor.config.ts': config('agnet: 1') })
  expect(await conductor(cwd, 'run', 'c.json')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/conductor\.config\.ts.*agnet/s),
  })
})

test('init writes a starter that runs in an empty folder, and overwrites nothing', async () => {
  const cwd = workspace({})
  expect((await conductor(cwd, 'init')).code).toBe(0)
  const { stdout } = await launch(cwd, ['run', 'playbook.ts', '--agent', 'offline', '--json'], {
    env: { LANG: 'zh_CN.UTF-8' },
  }).ended
  expect(JSON.parse(stdout)).toMatchObject({ status: 'passed', lang: 'zh' })
  expect((await conductor(cwd, 'init')).code).toBe(2)
})
