/** Choices that follow from a seed alone. The wording of a plant is part of cache keys, so nothing else may sway it. */
export class Random {
  #state: number

  constructor(seed: number) {
    this.#state = seed >>> 0
  }

  /** A whole number from 0 up to, but not including, `bound`. This is Mulberry32. */
  below(bound: number): number {
    this.#state = (this.#state + 0x6d2b79f5) >>> 0
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound)
  }

  pick<T>(items: readonly [T, ...T[]]): T
  pick<T>(items: readonly T[]): T | undefined
  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)]
  }

  shuffle<T>(items: Iterable<T>): T[] {
    return Array.from(items, (item) => ({ item, rank: this.below(2 ** 32) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item)
  }

  /** Takes one alternative from each `{a|b}`, which may nest. */
  expand(template: string): string {
    const expanded = template.replace(/\{([^{}]*)\}/g, (_, options: string) => this.pick(options.split('|')) ?? '')
    return expanded === template ? template : this.expand(expanded)
  }
}
