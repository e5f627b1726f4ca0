import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rolldown } from 'tsdown'

/** Writes the licences of the packages that went into a bundle beside it, as those licences require. */
export function notices(): Rolldown.Plugin {
  return {
    name: 'notices',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      )
      const folders = new Set(
        modules.flatMap((id) => /^\/.*\/node_modules\/(?!@conductor)(?:@[^/]+\/)?[^/]+/.exec(id) ?? []),
      )
      const source = [...folders]
        .map(noticeOf)
        .toSorted()
        .join(`\n\n${'-'.repeat(80)}\n\n`)
      if (folders.size === 0) return
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: `${source}\n` })
    },
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
  // unpdf holds a build of PDF.js.
  if (name === 'unpdf') files.push('dist/licenses/LICENSE_PDFJS', 'dist/licenses/LICENSE_BROTLI')
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n')
}
