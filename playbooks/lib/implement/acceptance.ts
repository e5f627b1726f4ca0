// A task's acceptance tests: having them written, and taking some out.
import type { Patch, TestResult } from '@conductor/contract'
import { msg, readText, type Text, verbatim } from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'
import { Concealer } from './conceal.ts'
import { testsContract } from './contracts.ts'
import { findWorkspace, type Shop, startFrom } from './gates.ts'
import type { Staff } from './staff.ts'

export interface Acceptance {
  /** `undefined`: there are none. */
  readonly patch: Patch | undefined
  /** The patches that `patch` starts from. */
  readonly base: readonly Patch[]
  /** The text of their files, by path. */
  readonly sources: Readonly<Record<string, string>>
  readonly conceal: Concealer
  /** What the implementer is told of them. */
  readonly interface: string
  /** Why there are none. */
  readonly untestable: string
  /** The names of those that a person has dropped as wrong. */
  readonly dropped?: readonly string[]
}

export interface Commission {
  readonly base: readonly Patch[]
  readonly round: number
  /** Why the earlier ones have to be written again. */
  readonly redo?: { readonly earlier: Acceptance; readonly because: readonly string[] }
}

/** Gives why there are none, if no agent delivered. */
export async function writeTests(
  shop: Shop,
  staff: Staff,
  task: PlannedTask,
  { base, round, redo }: Commission,
): Promise<Acceptance | Text> {
  const judge = (tree: Shop['tree']): Promise<true | string> => shop.done.judgeAcceptanceTests(tree, shop.project)
  const contract = testsContract(task, await findWorkspace(shop, base), judge)
  const context = redo && {
    request: verbatim`Write these tests again, with the same interface and the same checks, so that this no longer happens.`,
    because: redo.because,
    interface: redo.earlier.interface,
    tests: redo.earlier.sources,
  }
  let written = await staff.ask(contract, round, { base, context })
  while (written.status === 'failed' && staff.moveOn()) written = await staff.ask(contract, round, { base, context })
  if (written.status === 'failed') return msg`No acceptance tests were written. ${readText(written.failure, 'message')}`

  const { patch, output } = written.lanes.main
  const changes = await startFrom(shop.tree, base).with(patch).changes()
  const sources = Object.fromEntries(changes.map(({ path, after }) => [path, after ?? '']))
  const conceal = new Concealer(Object.values({ ...sources }).concat(Object.values(redo?.earlier.sources ?? {})))
  const untestable = output.untestable ?? ''
  return {
    patch: changes.length > 0 ? patch : undefined,
    base,
    sources,
    conceal,
    interface: conceal.names(output.interface),
    untestable,
  }
}

export async function dropTests(
  shop: Shop,
  { name, card }: { readonly name: string; readonly card: string },
  tests: Acceptance,
  wrong: readonly TestResult[],
): Promise<Acceptance> {
  let tree = startFrom(shop.tree, tests.base).with(...(tests.patch ? [tests.patch] : []))
  const sources: Record<string, string> = {}
  for (const [path, text] of Object.entries(tests.sources)) {
    const own = wrong.filter(({ file }) => file === path || file === null)
    const remove = (): Promise<string | null> => shop.done.removeTests(path, text, own)
    const rest = own.length > 0 ? await shop.step(`${name}/${card}/drop ${path}`, remove, { idempotent: true }) : text
    if (rest !== text) tree = rest === null ? tree.revert([path]) : tree.edit({ [path]: rest })
    if (rest !== null) sources[path] = rest
  }
  const patch = Object.keys(sources).length > 0 ? await tree.toPatch(`${name}/tests`) : undefined
  const dropped = [...(tests.dropped ?? []), ...wrong.map((test) => test.name)]
  return { ...tests, patch, sources, dropped, untestable: verbatim`Its acceptance tests were dropped as wrong` }
}
