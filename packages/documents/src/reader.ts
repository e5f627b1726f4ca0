// The thread of a DocumentReader. Each library is loaded when the first file of its kind comes.
import { parentPort } from 'node:worker_threads'
import { english, joinText, messageOf, msg, stringifyWorded } from '@conductor/contract/internal/text'
import type { Reading, Request } from './types.ts'

async function read({ kind, bytes }: Request): Promise<Reading> {
  const readText = kind === 'pdf' ? (await import('./pdf.ts')).readPdf : (await import('./docx/read.ts')).readDocx
  try {
    return await readText(bytes)
  } catch (error) {
    const cause = english(messageOf(error))
      .split(/\n| : /)[0]
      ?.replace(/\.$/, '')
    return {
      problem: joinText(
        [msg`It is broken, or is not a .${kind} file (${cause}).`, msg`Open it, and save it again.`],
        ' ',
      ),
    }
  }
}

parentPort?.on(
  'message',
  (request: Request) => void read(request).then((reading) => parentPort?.postMessage(stringifyWorded(reading))),
)
