// The projects beside the workspace that it depends on by their paths.
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isWithin } from '../../core/files.ts'
import { listEntries, readText, resolveReal } from './quiet-files.ts'

/** How each manifest names a path. */
const MANIFESTS: Readonly<Record<string, RegExp>> = {
  'package.json': /"(?:file|link|portal):([^"]+)"/g,
  'go.mod': /=>\s*"?([./][^\s"]*)/g,
  'go.work': /(?:^|\s)"?(\.\.\/[^\s"]*)/g,
  'Cargo.toml': /\bpath\s*=\s*["']([^"']+)/g,
  'pyproject.toml': /\bpath\s*=\s*["']([^"']+)/g,
}
const PROJECT_FILES = [...Object.keys(MANIFESTS), 'setup.py']
const MOST_PROJECTS = 200

/**
 * `installed` are folders such as node_modules and .venv. The work under test may have written the manifests and the
 * links, so only a folder that is itself a project counts.
 */
export function findPathDependencies(workspace: string, installed: readonly string[]): string[] {
  const found = new Set<string>()
  const visit = (candidates: readonly string[]): void => {
    for (const path of candidates) {
      const real = resolveReal(path)
      if (isWithin(workspace, real) || found.has(real) || found.size >= MOST_PROJECTS || !isProject(real)) continue
      // A package in a store finds its own dependencies beside it.
      const store = /^.*?\/node_modules(?=\/)/.exec(real)?.[0]
      found.add(store ?? real)
      if (store) continue
      found.add(path)
      visit([...listDeclared(real), ...listLinkedPackages(join(real, 'node_modules'))])
    }
  }
  const members = listEntries(workspace).flatMap((entry) => (entry.isDirectory() ? join(workspace, entry.name) : []))
  visit([workspace, ...members].flatMap(listDeclared))
  visit(installed.flatMap((folder) => [...listLinkedPackages(folder), ...listEditableInstalls(folder)]))
  return [...found].filter((path) => !isWithin(workspace, path))
}

const isProject = (folder: string): boolean => PROJECT_FILES.some((name) => existsSync(join(folder, name)))

const listDeclared = (folder: string): string[] =>
  Object.entries(MANIFESTS).flatMap(([name, pattern]) =>
    [...readText(join(folder, name)).matchAll(pattern)].map(([, path = '']) => resolve(folder, path)),
  )

function listLinkedPackages(folder: string): string[] {
  return listEntries(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return join(folder, entry.name)
    return entry.name.startsWith('@') ? listLinkedPackages(join(folder, entry.name)) : []
  })
}

/** pip and uv record where an install came from, and older tools put its folder, or its `src`, in a .pth file. */
function listEditableInstalls(environment: string): string[] {
  return listEntries(join(environment, 'lib')).flatMap((python) => {
    const packages = join(environment, 'lib', python.name, 'site-packages')
    return listEntries(packages).flatMap(({ name }) => {
      if (name.endsWith('.pth'))
        return (readText(join(packages, name)).match(/^\/.*$/gm) ?? []).flatMap((path) => [path, dirname(path)])
      const origin = name.endsWith('.dist-info') ? readText(join(packages, name, 'direct_url.json')) : ''
      return /"file:\/\/([^"]+)"/.exec(origin)?.[1]?.replaceAll('%20', ' ') ?? []
    })
  })
}
