import { z } from 'zod'
import { notAStep } from './protocol.ts'
import type { ToolStep } from './script.ts'

export type Tools = readonly { readonly name: string; readonly parameters?: unknown }[]

const ArtifactParameters = z.object({ properties: z.object({ file_path: z.object({ enum: z.array(z.string()) }) }) })

/** dsh's tools have the same names whichever protocol it speaks. */
export function dshToolCall(step: ToolStep, tools: Tools): [name: string, input: object] {
  if ('read' in step) return ['read', { file_path: step.read }]
  if ('shell' in step) return ['bash', { command: step.shell, description: 'Run a command' }]
  if ('call' in step) return [step.call, step.input ?? {}]
  if (!('write' in step)) throw notAStep(step)
  // On dsh, artifacts have a tool of their own, which lists the paths that it takes.
  const offered = ArtifactParameters.safeParse(tools.find((tool) => tool.name === 'write_artifact')?.parameters)
  const isArtifact = offered.data?.properties.file_path.enum.includes(step.write)
  return [isArtifact ? 'write_artifact' : 'write', { file_path: step.write, content: step.content }]
}
