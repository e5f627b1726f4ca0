import type { Blocked } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'

const MOST_NAMED = 5

const SENTENCES: Readonly<Record<Blocked['kind'], (names: Text, list: string) => Text>> = {
  host: (names, list) => msg`The sandbox blocked ${names}. To allow that, add to the config: allowHosts: ${list}`,
  path: (names, list) => msg`The sandbox hides ${names}. To allow that, add to the config: allowRead: ${list}`,
  file: (names, list) => msg`git ignores ${names}, so the copy lacks that. To give it, set workspace.link: ${list}`,
  variable: (names, list) => msg`The check did not get ${names}. To pass that on, add to the config: passEnv: ${list}`,
}

/** A line for each kind, with the setting that allows it. */
export const describeBlocked = (blocked: readonly Blocked[]): Text[] =>
  [...Map.groupBy(blocked, ({ kind }) => kind)].map(([kind, own]) => {
    const names = [...new Set(own.map(({ name }) => name))].slice(0, MOST_NAMED)
    const shown = names.map((name) => (name === '*' ? msg`the network` : name))
    return SENTENCES[kind](joinText(shown, ', '), `[${names.map((name) => `'${name}'`).join(', ')}]`)
  })
