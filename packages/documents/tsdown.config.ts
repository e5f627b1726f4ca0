import { defineConfig } from 'tsdown'
import library from '../scripts/tsdown.library.ts'
import { pdf } from '../scripts/tsdown.pdf.ts'

export default defineConfig({ ...library, plugins: [pdf()] })
