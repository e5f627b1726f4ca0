// CI runners obey some of what a job prints: GitHub a line that starts with `::`, and `##[` anywhere in a line.
// Azure Pipelines and TeamCity have `##vso[` and `##teamcity[`. Each pattern matches the marker's last character.
const MARKER_END = /:(?<=^[^\S\n]*::)|\[(?<=##(?:vso|teamcity)?\[)/gim

const spellOut = (character: string): string => `\\x${character.charCodeAt(0).toString(16)}`

/**
 * Escapes one character of each marker that a CI runner would take for a command, by default as `inert` would.
 * `before` is what was already written on the same line.
 */
export function escapeCiCommands(
  text: string,
  {
    before = '',
    escape = spellOut,
  }: { readonly before?: string; readonly escape?: (character: string) => string } = {},
): string {
  return (before + text)
    .replace(MARKER_END, (character: string, at: number) => (at < before.length ? character : escape(character)))
    .slice(before.length)
}
