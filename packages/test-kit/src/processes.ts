import { readdirSync, readFileSync } from 'node:fs'
import { vi } from 'vitest'

/** Waits for a condition. The deadline only catches hangs. */
export const until = <T>(condition: () => T | Promise<T>) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 })

/** The live processes with `word` in their command line. */
export const processesWith = (word: string): string[] =>
  readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word)
    } catch {
      return false
    }
  })

/** A number of seconds to sleep that no other process has in its command line. */
export const uniqueSleep = (): string => `600.${process.pid}${Math.random().toString().slice(2, 10)}`
