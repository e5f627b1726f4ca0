// Runs the `console` samples of the manual as they are printed, and looks for the output that they show.
import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { read, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { copyOf, ROOT } from './examples/support.ts'

const GIT_USER = '[user]\nname = Test\nemail = test@example.invalid\n'
const END_OF_SAMPLE = '--- end of sample ---'

const readSamples = (page: string, language: string): string[] =>
  [...read(ROOT, page).matchAll(/^```(\w+)\n([^]*?)^```$/gm)].flatMap(([, name, text]) =>
    name === language ? text : [],
  )

/** Without what differs from one run to the next: durations, and the padding of columns. */
const normaliseLines = (text: string): string[] =>
  text
    .replace(/\b(?:\d+m )?\d+(?:\.\d+)? ?m?s\b/g, 'TIME')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)

/** The install has tests of its own. Here `conductor` is this checkout's build. */
const listCommands = (sample: string): string[] =>
  [...sample.matchAll(/^\$ (?!npm install )(.*)/gm)].map(([, command]) =>
    command.replaceAll('PATH/TO/CLONE', JSON.stringify(ROOT)),
  )

/** The lines that a sample shows and that were not printed in that order. */
function listMissingLines(sample: string, printed: string): string[] {
  const remaining = normaliseLines(printed)
  return normaliseLines(sample.replace(/^\$ .*/gm, '')).filter((line) => {
    const index = remaining.indexOf(line)
    remaining.splice(0, index + 1)
    return index === -1
  })
}

/** Runs the samples one after another in one shell. */
function expectShownOutput({ cwd, sh }: ReturnType<typeof copyOf>, samples: string[]): void {
  write(dirname(cwd), { gitconfig: GIT_USER })
  const script = samples.flatMap((sample) => [...listCommands(sample), `echo '${END_OF_SAMPLE}'`])
  const start = ['exec 2>&1', `export GIT_CONFIG_GLOBAL="${join(dirname(cwd), 'gitconfig')}"`]
  const outputs = sh([...start, ...script].join('\n')).stdout.split(END_OF_SAMPLE)
  expect(outputs).toHaveLength(samples.length + 1)
  for (const [index, sample] of samples.entries())
    expect(listMissingLines(sample, outputs[index]), `${sample}\nprinted:\n${outputs[index]}`).toEqual([])
}

test('a line that is not printed, or not in that order, is missed', () => {
  expect(listMissingLines('$ ls\nb\na\nc in 2s\nd', 'a\nb\nc  in 1m 3s\n')).toEqual(['a', 'd'])
})

test('the tutorial prints what it shows', () => {
  const samples = readSamples('docs/tutorial.md', 'console')
  expect(samples.join('')).toContain('$ conductor run fix')
  expectShownOutput(copyOf('tutorial'), samples)
})

test.for(['README.md', 'README.zh.md'])("%s shows the tutorial's first `done`", (page) => {
  const samples = readSamples(page, 'console')
  const project = copyOf('tutorial', 'project')
  const setUp = '$ git init -q -b main && git add . && git commit -q -m Start && git apply work.patch'
  expect(samples.join('')).toContain('conductor done')
  expectShownOutput(project, [setUp, ...samples.map((sample) => sample.replace('$ npx ', '$ '))])
})

test('the program agent runs as it is printed', () => {
  const page = 'docs/reference/program-agent.md'
  const project = copyOf('tutorial', 'project')
  const samples = readSamples(page, 'console')
  project.write('date-agent.mjs', readSamples(page, 'js')[0])
  expect(samples.join('')).toContain('--agent ./date-agent.mjs')
  expectShownOutput(project, samples)
})

test('the tsconfig.json that init writes checks a file that imports node:fs', () => {
  const { cwd, sh, write: save } = copyOf('tutorial', 'project')
  mkdirSync(join(cwd, 'node_modules/@types'), { recursive: true })
  symlinkSync(ROOT, join(cwd, 'node_modules/conductor-workspace'))
  symlinkSync(join(ROOT, 'node_modules/@types/node'), join(cwd, 'node_modules/@types/node'))
  save('read.ts', "import { readFileSync } from 'node:fs'\nexport const size: number = readFileSync('a', 'utf8')\n")
  const { stdout } = sh(`conductor init >&2 && rm playbook.ts && "${ROOT}/node_modules/.bin/tsc" --pretty false`)
  expect(stdout).toBe("read.ts(2,14): error TS2322: Type 'string' is not assignable to type 'number'.\n")
})
