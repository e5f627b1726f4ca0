// The secrets in the ignored `.env` files that a copy is given.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { errnoOf } from './errors.ts'
import { namesIn, sha256 } from './files.ts'
import type { CopySpec } from './job.ts'
import type { Secrets } from './secrets.ts'

const ENV_FILE = /(?:^|\/)(?:\.env(?:rc|[.-][^/]+)?|[^/]+\.env|\.dev\.vars)$/
const MAX_BYTES = 1024 * 1024

export function learnEnvFiles(secrets: Secrets, workspace: string, { checkout, linked }: CopySpec): void {
  const given = [...(checkout?.copied ?? []), ...(checkout?.shown ?? []), ...(linked?.paths ?? [])]
  const inner = (path: string): string[] =>
    ifReadable(() => namesIn(join(workspace, path)).map((name) => `${path}/${name}`)) ?? []
  for (const path of [...given, ...given.flatMap(inner)].filter((one) => ENV_FILE.test(one))) {
    const file = join(workspace, path)
    const stat = ifReadable(() => statSync(file))
    const text = stat?.isFile() && stat.size <= MAX_BYTES ? ifReadable(() => readFileSync(file, 'utf8')) : undefined
    if (text) secrets.learn(parseEnv(text), sha256(path).slice(0, 4))
  }
}

/** What this user cannot read, no check can. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP'].includes(errnoOf(error) ?? '')) return undefined
    throw error
  }
}
