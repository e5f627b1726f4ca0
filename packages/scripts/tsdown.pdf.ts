import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rolldown } from 'tsdown'
import { characterMapFolder, isShipped } from '../documents/src/character-maps.ts'

const NO_DECODERS = '\0no-image-decoders'

/**
 * Fits PDF.js to reading text. The character maps go into the bundle, so that pdfjs-dist, at 38 MB, is not installed
 * for their sake. The image decoders stay out.
 */
export function pdf(): Rolldown.Plugin {
  return {
    name: 'pdf',
    resolveId: { order: 'pre', handler: (id) => (id === '#pdfjs-decoders' ? NO_DECODERS : null) },
    load(id) {
      if (id === NO_DECODERS)
        return "export const loadDecoder = () => Promise.reject(new Error('No image is decoded.'))"
      if (!id.endsWith('/documents/src/character-maps.ts')) return null
      const folder = characterMapFolder()
      const maps = readdirSync(folder)
        .filter(isShipped)
        .map((file) => [file, readFileSync(join(folder, file), 'base64')])
      const licence = readFileSync(join(folder, 'LICENSE'), 'utf8').replaceAll('*/', '')
      return `/*! The character maps of PDF.js:\n${licence}*/
const maps = new Map(${JSON.stringify(maps)})
export const readCharacterMap = (file) => (maps.has(file) ? Buffer.from(maps.get(file), 'base64') : undefined)`
    },
  }
}
