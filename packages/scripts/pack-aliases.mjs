// Makes `@conductor/NAME` resolve in a project that has installed the root package's tarball. The packed manifest lists
// the folders that packages/sdk/aliases.ts writes, and npm links each into the project's node_modules.
//
// They are optional, because pnpm and Yarn cannot find such a folder, and then go on without it. They are in the manifest
// only while it is packed, because npm 11 crashes when it updates a git dependency that has such links.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export function addAliases(folder) {
  editManifest(folder, (manifest) => {
    const entries = Object.keys(manifest.exports).flatMap((entry) => /^\.\/([\w-]+)$/.exec(entry)?.[1] ?? [])
    const aliases = entries.map((entry) => [`@conductor/${entry}`, `file:packages/sdk/dist/aliases/${entry}`])
    return { ...manifest, optionalDependencies: Object.fromEntries(aliases) }
  })
}

export function removeAliases(folder) {
  editManifest(folder, (manifest) => ({ ...manifest, optionalDependencies: undefined }))
}

function editManifest(folder, edit) {
  const file = join(folder, 'package.json')
  writeFileSync(file, `${JSON.stringify(edit(JSON.parse(readFileSync(file, 'utf8'))), null, 2)}\n`)
}
