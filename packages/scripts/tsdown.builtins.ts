import { isBuiltin } from 'node:module'
import type { Rolldown } from 'tsdown'

const PREFIX = '\0builtin:'
/** The bundler's own helpers import it, before any module can run. */
const BUNDLERS_OWN = 'node:module'

/**
 * Takes Node's modules with `process.getBuiltinModule`. An `import` of one reads all its exports, and so loads the parts
 * that Node would load only on use, such as the web streams behind `node:fs/promises`.
 */
export function lazyBuiltins(): Rolldown.Plugin {
  return {
    name: 'lazy-builtins',
    resolveId: {
      order: 'pre',
      handler: (id, _importer, { kind }) =>
        kind === 'import-statement' && isBuiltin(id) && id !== BUNDLERS_OWN
          ? { id: `${PREFIX}${id.replace(/^(?:node:)?/, 'node:')}.cjs`, moduleSideEffects: false }
          : null,
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null
      return `module.exports = process.getBuiltinModule(${JSON.stringify(id.slice(PREFIX.length, -'.cjs'.length))})`
    },
  }
}
