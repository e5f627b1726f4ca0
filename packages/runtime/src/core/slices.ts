// Long file work is written as a generator that yields wherever it may pause. Synchronous calls are several times
// quicker than the thread pool for small files, so the work stays on this thread, and runs in short slices.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { fsyncPath } from './files.ts'

/** A bare `yield` offers a pause. `yield { fsync }` goes on once that file or folder is on disk. */
export type Sliced<A = void> = Generator<{ readonly fsync: string } | void, A, void>

const SLICE_MS = 10

/** Runs the work without blocking the event loop. When `signal` aborts, it rejects at the next pause. */
export async function inSlices<A>(work: Sliced<A>, signal?: AbortSignal): Promise<A> {
  let sliceEnd = performance.now() + SLICE_MS
  let step = work.next()
  while (!step.done) {
    if (!step.value && performance.now() < sliceEnd) {
      step = work.next()
      continue
    }
    const pause = step.value ? fsyncPath(step.value.fsync) : nextTurn()
    const fault = await pause.then(() => signal?.throwIfAborted()).catch((error: unknown) => ({ error }))
    sliceEnd = performance.now() + SLICE_MS
    // Thrown inside the generator, so that its own clean-up runs.
    step = fault ? work.throw(fault.error) : work.next()
  }
  return step.value
}
