// A dsh plugin. Plugin code runs outside dsh's sandbox.
//
// dsh loads `.env` from the folder that it starts in, and no setting stops that. So it starts in an empty one, and
// the plugin moves it to the workspace before the session is created. The plugin also gives the agent its only way
// to write outside the workspace: a tool that takes the expected artifacts' paths, and no others.
import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve, sep } from 'node:path'

export const name = 'conductor-lane'
export const inject = ['tools', 'systemPrompt']

/**
 * @param {{ systemPrompt: { section(section: object): void }, tools: { register(tool: object): void } }} ctx
 * @param {{ cwd: string, folder: string, artifacts: string[] }} config
 */
export function apply(ctx, { cwd, folder, artifacts }) {
  process.chdir(cwd)
  if (artifacts.length === 0) return
  const root = realpathSync(folder) + sep
  const paths = artifacts.map((artifact) => resolve(folder, artifact))
  ctx.systemPrompt.section({
    name,
    order: 1000,
    text: 'Save each artifact that the task asks for with write_artifact. It works in every sandbox mode; other tools cannot write artifacts.',
  })
  ctx.tools.register({
    name: 'write_artifact',
    description: 'Create or replace one of the artifacts that the task asks for.',
    parameters: {
      type: 'object',
      properties: {
        file_path: { type: 'string', enum: paths },
        content: { type: 'string', description: 'The whole text of the file.' },
      },
      required: ['file_path', 'content'],
    },
    output: {
      schema: { type: 'string' },
      render: (/** @type {unknown} */ _input, /** @type {string} */ text) => [{ type: 'text', text }],
    },
    /** @param {{ file_path: unknown, content: unknown }} input */
    async execute({ file_path, content }) {
      const path = resolve(folder, String(file_path))
      if (!paths.includes(path)) throw new Error('file_path must be one of: ' + paths.join(', '))
      if (typeof content !== 'string') throw new Error('content must be a string')
      mkdirSync(dirname(path), { recursive: true })
      if (!(realpathSync(dirname(path)) + sep).startsWith(root)) throw new Error('A link leads out of ' + folder)
      rmSync(path, { force: true })
      writeFileSync(path, content, { flag: 'wx' })
      return 'Saved ' + path
    },
  })
}
