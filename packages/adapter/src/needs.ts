// What a harness needs from outside its task, in the forms that `SpawnRequest` takes.
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

const SHIM_MAX_BYTES = 16 * 1024
const VENDOR_HOSTS: ReadonlyMap<string, string> = new Map([
  ['anthropic', 'api.anthropic.com'],
  ['deepseek', 'api.deepseek.com'],
  ['google', 'generativelanguage.googleapis.com'],
  ['groq', 'api.groq.com'],
  ['mistral', 'api.mistral.ai'],
  ['moonshotai', 'api.moonshot.ai'],
  ['openai', 'api.openai.com'],
  ['opencode', 'opencode.ai'],
  ['openrouter', 'openrouter.ai'],
  ['xai', 'api.x.ai'],
  ['zai', 'api.z.ai'],
])

/** Where a well-known provider's API is, for harnesses that take such a name with no address. */
export function vendorUrl(provider: string): string | undefined {
  const host = VENDOR_HOSTS.get(provider)
  return host && `https://${host}`
}

/** Vertex AI names a multi-region otherwise than a region. */
export function vertexUrl(location = 'global'): string {
  if (location === 'eu' || location === 'us') return `https://aiplatform.${location}.rep.googleapis.com`
  return `https://${location === 'global' ? '' : `${location}-`}aiplatform.googleapis.com`
}

/** `host` or `host:port` for each URL, once. What is not a URL is left out. */
export function urlHosts(urls: readonly (string | false | undefined)[]): string[] {
  return [...new Set(urls.flatMap((url) => (url && URL.parse(url)?.host) || []))]
}

/** What must be readable for an installed program to start: itself, what it leads to, and the packages around that. */
export function installPaths(program: string): string[] {
  const file = realpathSync(program)
  const files = [program, file, ...shimTarget(file)]
  return [...new Set(files.flatMap((path) => [path, ...(/^.*?\/node_modules(?=\/)/.exec(path) ?? [])]))]
}

/** pnpm installs a program as a small script that names its target. */
function shimTarget(file: string): string[] {
  if (statSync(file).size > SHIM_MAX_BYTES) return []
  const target = /^# cmd-shim-target=(.+)$/m.exec(readFileSync(file, 'utf8'))?.[1]
  return target === undefined ? [] : [resolve(dirname(file), target)]
}
