// Left alone, the bundler makes a file for every set of commands that share some code, and `run` then loads 70 of them.
// Each file costs a third of a millisecond. So only the entries whose start-up matters decide where the files are cut.
import { resolve } from 'node:path'
import { build, type Rolldown, type UserConfig } from 'tsdown'

/**
 * One file for each set of these entries that load a module as they start. A trial build says which they load: their
 * imports alone would count all that an index file hands on.
 */
export async function splitByEntries(config: UserConfig, entries: readonly string[]): Promise<UserConfig> {
  const { bundles } = await build({
    ...config,
    config: false,
    write: false,
    clean: false,
    minify: false,
    logLevel: 'warn',
  })
  const chunks = bundles.flatMap((bundle) => bundle.chunks).filter((chunk) => chunk.type === 'chunk')
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]))
  const users = new Map<string, string>()
  // The CLI's own modules set the process up as they load, so no script of the SDK and no thread may get them.
  const own = `${resolve('src')}/`
  for (const [index, entry] of entries.entries()) {
    const loaded = new Set(chunks.filter(({ facadeModuleId }) => facadeModuleId === resolve(entry)))
    if (loaded.size === 0) throw new Error(`${entry} is no entry of the bundle, and nothing imports it on demand.`)
    for (const { imports, moduleIds } of loaded) {
      for (const chunk of imports.flatMap((name) => byName.get(name) ?? [])) loaded.add(chunk)
      for (const id of moduleIds) users.set(id, `${users.get(id) ?? (id.startsWith(own) ? 'cli-' : 'shared-')}${index}`)
    }
  }
  // An entry that runs as it loads must stay in a file that nothing imports.
  for (const { isEntry, facadeModuleId } of chunks) if (isEntry) users.delete(facadeModuleId ?? '')

  const codeSplitting: Rolldown.CodeSplittingOptions = {
    groups: [{ name: (id) => users.get(id) }],
    includeDependenciesRecursively: false,
  }
  return { ...config, outputOptions: { codeSplitting } }
}
