// dsh does not boot if a plugin fails to load, throws, or injects a service that is missing. So this file does none of it.
import type { Context } from './dsh.ts'

export const name = 'conductor'

export async function apply(ctx: Context): Promise<void> {
  try {
    const { install } = await import('./plugin.ts')
    install(ctx)
  } catch (error) {
    console.error(`dsh-conductor is off: ${error instanceof Error ? error.message : String(error)}`)
  }
}
