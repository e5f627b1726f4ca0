// A font that a Chinese PDF names but does not embed needs one of these maps. A build puts them in this file's place.
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

export const characterMapFolder = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), 'cmaps')

/** Every Chinese encoding that a PDF may name, and the glyph lists of Japanese and Korean. */
export const isShipped = (file: string): boolean =>
  /^[\w-]*(?:GB|CNS|B5|Adobe-\w+-UCS2)[\w-]*\.bcmap$/.test(file) && !/UTF8|UTF32/.test(file)

export function readCharacterMap(file: string): Uint8Array | undefined {
  const path = join(characterMapFolder(), file)
  return isShipped(file) && existsSync(path) ? readFileSync(path) : undefined
}
