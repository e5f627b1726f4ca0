// Long work on the main thread stops now and then, so that a signal or a timer is heard.
import { setImmediate } from 'node:timers/promises'

const TURN_MS = 25
let lastPause = 0

export const isPauseDue = (): boolean => performance.now() - lastPause > TURN_MS

export async function pause(): Promise<void> {
  await setImmediate()
  lastPause = performance.now()
}

/** As `map`, with a pause between two items whenever one is due. */
export async function mapPaced<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    if (isPauseDue()) await pause()
    results.push(work(item))
  }
  return results
}
