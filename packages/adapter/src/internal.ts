// For Conductor's own packages. Any release may change it.
export { type DecodedText, decodeText } from './decode-text.ts'
export { splitLines } from './split-lines.ts'
export { type Extraction, extractAnswer } from './extract-answer.ts'
export { askVersion, familyOf } from './installed.ts'
export { vendorUrl, vertexUrl } from './needs.ts'
export { projectFolders } from './repository.ts'
export { isSpawnOnly } from './spawn-only.ts'
export { ownAdapter } from './own-adapter.ts'
