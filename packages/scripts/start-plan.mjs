// Turns the arguments of `npm start` into a workspace and a command line for the CLI.
import { statSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'

const SWITCHES = new Set(['--json', '--detach', '--help', '-h'])
const AGENT_FLAGS = new Set(['--agent', '--reviewer'])

const isInside = (folder, path) => relative(folder, path).split(sep)[0] !== '..'
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** Paths in `args` are taken from `calledFrom`. `defaulted`: no agent was named, so the offline one is. */
export function planStart(args, { root, calledFrom }) {
  const files = []
  const flags = []
  const words = args.flatMap((arg) => /^(--[^=]+)=(.*)$/s.exec(arg)?.slice(1) ?? [arg])
  for (const [index, word] of words.entries()) {
    const flag = words[index - 1]
    const isValue = flag?.startsWith('-') && !SWITCHES.has(flag) && !flag.startsWith('--no-')
    const isPath = flag === '--input' || flag === '--cwd' || (AGENT_FLAGS.has(flag) && /^[^:]*\//.test(word))
    if (isValue || word.startsWith('-')) flags.push(isPath ? resolve(calledFrom, word) : word)
    else files.push(resolve(calledFrom, word))
  }

  const ownSources = flags.includes('--diff') || flags.includes('--input')
  const isSample = files.length === 0 && !ownSources
  if (isSample) files.push(resolve(root, 'examples/launch-plan.md'))
  // The sample has a high finding, on purpose.
  if (isSample && !flags.includes('--fail-on')) flags.push('--fail-on', 'none')
  const chosen = flags.includes('--cwd') ? flags[flags.indexOf('--cwd') + 1] : undefined
  const cwd = chosen && isFolder(chosen) ? chosen : workspaceOf(files.length > 0 ? files : [calledFrom], root)
  const defaulted = !flags.includes('--agent')
  // The prefix keeps a name such as "-draft.md" from being read as a flag.
  const sources = files.map((file) => relative(cwd, file).replace(/^(?=-)/, './') || '.')
  return {
    cwd,
    defaulted,
    args: ['run', 'review-panel', ...sources, ...flags, ...(defaulted ? ['--agent', 'offline'] : [])],
  }
}

function workspaceOf(paths, root) {
  if (paths.every((path) => isInside(root, path))) return root
  let folder = paths[0]
  while (!isFolder(folder) || !paths.every((path) => isInside(folder, path))) folder = dirname(folder)
  return folder
}
