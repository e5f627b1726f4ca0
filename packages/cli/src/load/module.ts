// Loads a user's TypeScript with Node's own type stripping, in a folder that may have no node_modules.
import { registerHooks, type ResolveHookSync } from 'node:module'
import { pathToFileURL } from 'node:url'
import { joinGiven, messageOf, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'
import { findAlias } from './aliases.ts'

const PROVIDED =
  /^(?:(zod)(?:\/v4)?|(?:@conductor|conductor-workspace)\/(contract|playbooks|runtime|report|testing|adapter(?:-dsh|-codex|-claude|-acp|-offline)?))$/

/** The CLI's own copy. In the source tree it is a sibling folder; in the bundle, one below the chunks. */
const provided = (name: string): string =>
  new URL(import.meta.url.endsWith('.ts') ? `../provided/${name}.ts` : `./provided/${name}.js`, import.meta.url).href

export const isProvided = (url: string): boolean => url.startsWith(new URL('.', provided('zod')).href)

export function alternatives(specifier: string): string[] {
  const [, zod, ours] = PROVIDED.exec(specifier === 'conductor-workspace' ? '@conductor/contract' : specifier) ?? []
  if (zod ?? ours) return [provided(zod ?? ours ?? '')]
  if (!/^\.{0,2}\//.test(specifier) && specifier !== '.' && specifier !== '..') return []
  const endings = ['.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js']
  return [specifier.replace(/\.(m?)js$/, '.$1ts'), ...endings.map((ending) => specifier + ending)]
}

const resolve: ResolveHookSync = (specifier, context, next) => {
  const attempt = (candidate: string): ReturnType<typeof next> => {
    const found = next(candidate, context)
    // A playbook is a module, also under the "type": "commonjs" that `npm init` writes.
    return found.url.endsWith('.ts') ? { ...found, format: 'module-typescript' } : found
  }
  try {
    return attempt(specifier)
  } catch (error) {
    const own = alternatives(specifier)
    const alias = own.length > 0 ? undefined : findAlias(specifier, context.parentURL)
    for (const candidate of alias?.paths.flatMap((path) => [path, ...alternatives(path)]) ?? own) {
      try {
        return attempt(candidate)
      } catch {
        // The first error is the one that names what the user wrote.
      }
    }
    if (!alias?.isListed) throw error
    throw new WordedError(msg`The alias ${specifier} of ${alias.config} leads to no file.`, { cause: error })
  }
}

let registered = false

export function registerResolver(): void {
  if (!registered) registerHooks({ resolve })
  registered = true
}

export async function defaultExportOf(file: string, url = pathToFileURL(file).href): Promise<unknown> {
  registerResolver()
  try {
    return ((await import(url)) as { default?: unknown }).default
  } catch (error) {
    if (!(error instanceof Error) || error.name === 'ContractError') throw error
    const where = error.stack
      ?.split('\n')
      .find((line) => /:\d+/.test(line) && !/node:|\/dist\//.test(line))
      ?.trim()
    throw new UsageError(
      joinGiven([msg`${file} could not be loaded: ${messageOf(error)}`, where, hintFor(error)], '\n'),
    )
  }
}

function hintFor({ message, code }: NodeJS.ErrnoException): Text {
  if (message.includes('does not provide an export named'))
    return msg`If that is a type, import it with \`import type\`.`
  if (code === 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX')
    return msg`Node only strips types. Do without enums, namespaces and parameter properties.`
  return code === 'ERR_MODULE_NOT_FOUND'
    ? msg`Check the path, or install the package beside the file.`
    : msg`Correct the file, and try again.`
}
