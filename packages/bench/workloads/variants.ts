// One-line variants of a tree, each of which runs `true`.
import { definePlaybook } from '@conductor/contract'
import { z } from 'zod'

export default definePlaybook({
  name: 'variants',
  input: z.object({ n: z.number() }),
  async run({ input, tree }) {
    const tryVariant = async (index: number): Promise<void> => {
      const variant = tree.edit({ 'plan.md': `Variant ${index}\n` })
      await variant.exec(['true'])
      await variant.release()
    }
    await Promise.all(Array.from({ length: input.n }, (_, index) => tryVariant(index)))
  },
})
