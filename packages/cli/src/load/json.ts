import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '@conductor/adapter/internal'
import { msg } from '@conductor/contract/internal/text'
import { UsageError } from '../exit.ts'

const LARGEST = 64 * 1024 * 1024

/** A text file in whatever encoding it was saved. `-` is stdin. */
export function readText(file: string): string {
  const stat = file === '-' ? undefined : statSync(file, { throwIfNoEntry: false })
  if (file !== '-' && (!stat || stat.isDirectory()))
    throw new UsageError(msg`There is no file ${file}. Check its path.`)
  if (stat && stat.size > LARGEST) throw new UsageError(msg`${file} is larger than the limit of 64 MiB. Split it.`)
  const decoded = decodeText(readFileSync(file === '-' ? 0 : file))
  if (!decoded.binary) return decoded.text
  throw new UsageError(msg`${file} is not a text file. Save it as UTF-8.`)
}

export function readJson(file: string): unknown {
  const text = readText(file)
  try {
    return JSON.parse(text)
  } catch (error) {
    const why = text.trim() ? (error as Error).message : msg`it is empty`
    throw new UsageError(
      msg`${file} is not valid JSON: ${why}\nJSON has straight double quotes, no comments and no trailing commas.`,
    )
  }
}
