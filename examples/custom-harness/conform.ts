import { conformance } from '@conductor/testing'
import { tiny } from './adapter.ts'

const passed = await conformance(({ modelUrl }) =>
  tiny({ baseUrl: modelUrl, apiKey: 'sk-dummy-for-the-scripted-model' }),
)
for (const name of passed) console.log(`ok  ${name}`)
