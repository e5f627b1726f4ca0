// Runs the samples of each page as they are printed, on the README's install, and looks for the output that they show.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, test, type TestContext } from 'vitest'
import { startGitHub } from '../pull-request/github.ts'
import { makeClone, startReader } from './reader.ts'
import { listCommands, listMissingLines, listSamples, readPages, type Sample } from './samples.ts'
import { NOT_RUN, type Scene, SCENES } from './scenes.ts'

/** Passed, waiting and flagged. A command may end as failed only where its output is shown. */
const WORKED = [0, 3, 4]
const SCRIPTS = ['ts', 'js']
const COMMANDS = ['console', 'sh']

const pages = readPages('README*.md', 'docs/**/*.md').filter(({ text }) =>
  listSamples(text).some(({ language }) => [...SCRIPTS, ...COMMANDS].includes(language)),
)
const INSTALL = /^npm install .*?(?= +#)/m.exec(readPages('README.md')[0].text)![0]
const isLeftOut = (text: string) => NOT_RUN.some(([start]) => start.test(text))

let clone: string
beforeAll(() => void (clone = makeClone()))
afterAll(() => rmSync(clone, { recursive: true }))

async function openPage(context: TestContext, scene: Scene) {
  const { expect } = context
  const reader = await startReader(context, scene.example ?? 'tutorial')
  const waiting = new Map(Object.entries(scene.before ?? {}))
  const placeholders = { 'PATH/TO/CLONE': clone, 仓库路径: clone, ...scene.placeholders }

  async function enter(command: string, shown = '') {
    const typed = Object.entries(placeholders).reduce(
      (text, [word, value]) => text.replaceAll(word, () => value),
      command,
    )
    const { code, printed } = await reader.run(typed)
    const story = `$ ${command}\n${printed}`
    expect(shown ? [1, ...WORKED] : WORKED, story).toContain(code)
    expect.soft(listMissingLines(shown, printed), story).toEqual([])
    if (command.startsWith('npm install')) expect(printed).not.toMatch(/warn/i)
  }

  async function follow(command: string, shown = '') {
    for (const [key, preparation] of waiting) if (command.includes(key) && waiting.delete(key)) await enter(preparation)
    await enter(command, shown)
  }

  if (!scene.startsBare) {
    reader.save({ '.gitignore': 'node_modules\n', ...scene.files?.() })
    await enter(INSTALL)
    await enter('git init -q && git add . && git commit -q -m "Open the shop"')
    reader.save(scene.changes ?? {})
  }
  if (scene.usesGitHub)
    for (const [name, value] of Object.entries((await startGitHub(reader.cwd)).env))
      await enter(`export ${name}=${value}`)
  return { ...reader, follow, listUnusedPreparations: () => [...waiting.keys()] }
}

/** A script that no command of its page names is run by `node`, and a contract or config is also checked by the CLI. */
async function tryScript(page: Awaited<ReturnType<typeof openPage>>, { code }: Sample, file: string) {
  await page.follow(`node ${file}`)
  if (/^export default define/m.test(code)) await page.follow(`conductor check ${file}`)
  else if (/^export default \{/m.test(code))
    await page.follow(`conductor check review-panel plan.md --agent offline --config ${file}`)
  rmSync(join(page.cwd, file))
}

test.concurrent.for(pages)('$path', { timeout: 600_000 }, async ({ path, text }, context) => {
  const { expect } = context
  const page = await openPage(context, SCENES[path] ?? {})
  const samples = listSamples(text)
  const commands = samples.filter(({ language }) => COMMANDS.includes(language)).flatMap(listCommands)
  for (const sample of samples) {
    if (COMMANDS.includes(sample.language)) {
      for (const { command, shown } of listCommands(sample)) if (!isLeftOut(command)) await page.follow(command, shown)
    } else if (sample.file && commands.some(({ command }) => command.includes(sample.file!))) {
      page.save({ [sample.file]: sample.code })
    } else if (SCRIPTS.includes(sample.language) && !isLeftOut(sample.code)) {
      const file = sample.file ?? `sample.${sample.language}`
      page.save({ [file]: sample.code })
      await tryScript(page, sample, file)
    }
  }
  expect(page.listUnusedPreparations()).toEqual([])
})

test('a line that is not printed, or not in that order, is missed', ({ expect }) => {
  expect(listMissingLines('b\na\nc in 2s\nd\ne … g', 'a\nb\nc  in 1m 3s\ne f g')).toEqual(['a', 'd'])
})

test('output is shown only below the command that prints it, where it is compared', ({ expect }) => {
  const loose = readPages('README*.md', 'docs/**/*.md').filter(({ text }) =>
    listSamples(text).some(({ language }) => language === 'text'),
  )
  expect(loose.map(({ path }) => path)).toEqual([])
})
