import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename } from 'node:path'
import type { Rolldown } from 'tsdown'

const CALL = /\brequireOnDemand\(["']([\w@/-]+)["']\)/g
const THREAD = /\bresolveThread\(["']([\w@/-]+)["']\)/g
const PROGRAM = /\bresolveProgram\(["']([\w@./-]+)["']\)/g
const PREFIX = '\0on-demand:'

const emittedPath = (file: string): string =>
  `process.getBuiltinModule('node:url').fileURLToPath(import.meta.ROLLUP_FILE_URL_${file})`

/**
 * Gives each library that synchronous code loads with `requireOnDemand('name')` a file of its own in the bundle.
 * Inlined, it would be parsed at every start. Left alone, it would be missing, since a bundle installs nothing.
 */
export function onDemand(): Rolldown.Plugin {
  return {
    name: 'on-demand',
    resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null
      const file = JSON.stringify(id.slice(PREFIX.length))
      const binding = id.endsWith('.json') ? 'library' : '* as library'
      return { code: `import ${binding} from ${file}\nexport { library as 'module.exports' }`, moduleType: 'js' }
    },
    async transform(code, importer) {
      let rewritten = code
      for (const [call, name = ''] of code.matchAll(CALL)) {
        const library = await this.resolve(name, importer)
        if (!library) this.error(`${importer} loads ${name}, which is not installed.`)
        const chunk = this.emitFile({
          type: 'chunk',
          id: PREFIX + library.id,
          name: basename(name),
          preserveSignature: 'strict',
        })
        rewritten = rewritten.replace(call, () => `requireOnDemand(${emittedPath(chunk)})`)
      }
      return rewritten === code ? null : rewritten
    },
  }
}

/**
 * Gives a file of its own to each module that a worker thread starts from, found with `resolveThread('name')`.
 * A file that is run or read as it is, found with `resolveProgram('name')`, is copied.
 */
export function threads(): Rolldown.Plugin {
  return {
    name: 'threads',
    async transform(code, importer) {
      let rewritten = code
      for (const [call, name = ''] of code.matchAll(THREAD)) {
        const thread = await this.resolve(name, importer)
        if (!thread) this.error(`${importer} starts a thread from ${name}, which is not installed.`)
        const chunk = this.emitFile({ type: 'chunk', id: thread.id, name: 'thread' })
        rewritten = rewritten.replace(call, () => `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`)
      }
      for (const [call, name = ''] of code.matchAll(PROGRAM)) {
        const path = createRequire(importer).resolve(name)
        const asset = this.emitFile({
          type: 'asset',
          name: basename(name),
          originalFileName: path,
          source: readFileSync(path),
        })
        rewritten = rewritten.replace(call, () => emittedPath(asset))
      }
      return rewritten === code ? null : rewritten
    },
  }
}
