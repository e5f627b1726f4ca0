import { z } from 'zod'
import { dshToolCall, type Tools } from './dsh-tools.ts'
import type { ToolStep } from './script.ts'

const OpenCodeRead = z.object({ properties: z.object({ filePath: z.object({}) }) })

/** Several harnesses speak chat completions. The tools on offer show which one this is. */
export function chatToolCall(step: ToolStep, tools: Tools): [name: string, input: object] {
  if (tools.some(({ name }) => name === 'read_file')) {
    if ('read' in step) return ['read_file', { file_path: step.read }]
    if ('write' in step) return ['write_file', { file_path: step.write, content: step.content }]
    if ('shell' in step) return ['run_shell_command', { command: step.shell }]
  }
  if (OpenCodeRead.safeParse(tools.find(({ name }) => name === 'read')?.parameters).success) {
    if ('read' in step) return ['read', { filePath: step.read }]
    if ('write' in step) return ['write', { filePath: step.write, content: step.content }]
  }
  return dshToolCall(step, tools)
}
