// A reader of the manual: a machine with the real harnesses, a scripted model, and a project with the README's install.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { harnessEnv } from '@conductor/harnesses'
import { type Files, write } from '@conductor/test-kit'
import { scriptedModel } from '@conductor/testing'
import type { TestContext } from 'vitest'
import { addAliases } from '../../../scripts/pack-aliases.mjs'
import { root } from '../../../scripts/toolchain.mjs'
import { answer } from './model.ts'

const END = /^(.*)--- exit code (\d+) ---$/
const GIT_CONFIG = '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n'

/** Stands for the reader's clone, with its examples and its tarball. The test command has built what that holds. */
export function makeClone(): string {
  const clone = mkdtempSync(join(tmpdir(), 'conductor-manual-'))
  const { files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  for (const path of [...files, 'package.json']) cpSync(join(root, path), join(clone, path), { recursive: true })
  symlinkSync(join(root, 'examples'), join(clone, 'examples'))
  addAliases(clone)
  execFileSync('npm', ['pack', '--ignore-scripts', '--silent'], { cwd: clone })
  return clone
}

/** One shell that lasts for a page, so that `cd` and `export` hold from one sample to the next. */
export async function startReader({ onTestFinished }: TestContext, example: string) {
  const scratch = mkdtempSync(join(tmpdir(), 'conductor-reader-'))
  const home = join(scratch, 'home')
  const cwd = join(scratch, 'work/project')
  cpSync(join(root, 'examples', example), join(scratch, 'work'), { recursive: true })
  mkdirSync(home)
  write(home, { '.gitconfig': GIT_CONFIG })
  const model = await scriptedModel(answer)
  const harnesses = harnessEnv({ home, modelUrl: model.url })
  const env = {
    ...harnesses,
    PATH: [join(cwd, 'node_modules/.bin'), harnesses.PATH].join(delimiter),
    ...readNpmSettings(),
  }

  const shell = spawn('bash', [], { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] })
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]()
  onTestFinished(async () => {
    shell.stdin.end()
    if (shell.exitCode === null) await once(shell, 'exit')
    await model.close()
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
  })

  async function run(command: string): Promise<{ code: number; printed: string }> {
    shell.stdin.write(`{ ${command}\n} < /dev/null 2>&1; echo "--- exit code $? ---"\n`)
    let printed = ''
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const [, last = line.value, code] = END.exec(line.value) ?? []
      printed += `${last}\n`
      if (code) return { code: Number(code), printed }
    }
    return { code: shell.exitCode ?? (await once(shell, 'exit'))[0], printed }
  }
  return { cwd, run, save: (files: Files) => write(cwd, files) }
}

/** The reader has a scratch home, and still needs this machine's registry and cache. */
function readNpmSettings(): Record<string, string | undefined> {
  const isSetting = (name: string) => /^(?:npm_config_registry|https?_proxy|no_proxy|NODE_EXTRA_CA_CERTS)$/i.test(name)
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isSetting(name))),
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(process.env.HOME!, '.npmrc'),
    npm_config_cache: process.env.npm_config_cache ?? join(process.env.HOME!, '.npm'),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    npm_config_prefer_offline: 'true',
  }
}
