/** Calls `action` after `ms`, but only once pending I/O has been seen: this process may itself have been too busy. */
export function deadline(ms: number, action: () => void): { refresh(): void; cancel(): void } {
  let late: NodeJS.Immediate | undefined
  const timer = setTimeout(() => (late = setImmediate(action)), ms)
  return {
    refresh() {
      clearImmediate(late)
      timer.refresh()
    },
    cancel() {
      clearImmediate(late)
      clearTimeout(timer)
    },
  }
}

/** The promise's value, or `undefined` if it takes longer than `ms`. */
export function within<T>(ms: number, promise: Promise<T>): Promise<{ readonly value: T } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = deadline(ms, () => resolve(undefined))
    promise
      .then((value) => resolve({ value }), reject)
      .finally(() => timer.cancel())
      .catch(reject)
  })
}

export const never = <T>(): Promise<T> => new Promise(() => {})
