#!/usr/bin/env node
// A whole coding agent in one file, standing in for the harness that you want to connect.
// It reads a task on stdin and prints JSON events, or with --text only its answer.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'

const { values: flags } = parseArgs({
  options: { model: { type: 'string', default: 'tiny' }, session: { type: 'string' }, text: { type: 'boolean' } },
})

const tools = {
  read: { fields: ['file_path'], run: (input) => readFileSync(input.file_path, 'utf8') },
  write: {
    fields: ['file_path', 'content'],
    run(input) {
      mkdirSync(dirname(input.file_path), { recursive: true })
      writeFileSync(input.file_path, input.content)
      return 'Saved.'
    },
  },
  bash: {
    fields: ['command'],
    run({ command }) {
      const env = { ...process.env, TINY_API_KEY: undefined }
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { encoding: 'utf8', env })
      return `${stdout}${stderr}exit code ${status}`
    },
  },
}

function emit(event) {
  if (!flags.text) console.log(JSON.stringify(event))
  else if (event.type === 'answer') console.log(event.text)
  if (event.type !== 'error') return
  console.error(event.message)
  process.exitCode = 1
}

async function ask(messages) {
  const offered = Object.entries(tools).map(([name, { fields }]) => {
    const properties = Object.fromEntries(fields.map((field) => [field, { type: 'string' }]))
    return { type: 'function', function: { name, parameters: { type: 'object', properties, required: fields } } }
  })
  const response = await fetch(`${process.env.TINY_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${process.env.TINY_API_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      model: flags.model,
      messages,
      tools: offered,
      stream: true,
      stream_options: { include_usage: true },
    }),
  })
  const body = await response.text()
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}: ${body}`), { status: response.status })

  const reply = { content: '', calls: [], finish: undefined }
  for (const [, json] of body.matchAll(/^data: (\{[^\n]*)/gm)) {
    const { choices, usage } = JSON.parse(json)
    if (usage) emit({ type: 'usage', input: usage.prompt_tokens, output: usage.completion_tokens })
    reply.content += choices[0]?.delta.content ?? ''
    reply.finish ??= choices[0]?.finish_reason
    for (const { index, id, function: part } of choices[0]?.delta.tool_calls ?? []) {
      reply.calls[index] ??= { id, type: 'function', function: { name: part.name, arguments: '' } }
      reply.calls[index].function.arguments += part.arguments ?? ''
    }
  }
  return reply
}

function call({ name, arguments: input }) {
  emit({ type: 'tool', name })
  try {
    return tools[name].run(JSON.parse(input))
  } catch (error) {
    return String(error)
  }
}

const messages = flags.session && existsSync(flags.session) ? JSON.parse(readFileSync(flags.session, 'utf8')) : []
messages.push({ role: 'user', content: await text(process.stdin) })
try {
  for (let working = true; working;) {
    const { content, calls, finish } = await ask(messages)
    if (finish !== 'stop' && finish !== 'tool_calls')
      throw Object.assign(new Error(`The reply ended early: ${finish ?? 'the stream was cut'}`), { finish })
    working = calls.length > 0
    messages.push({ role: 'assistant', content, ...(working && { tool_calls: calls }) })
    for (const each of calls) messages.push({ role: 'tool', tool_call_id: each.id, content: call(each.function) })
  }
  if (flags.session) writeFileSync(flags.session, JSON.stringify(messages))
  emit({ type: 'answer', text: messages.at(-1).content })
} catch (error) {
  emit({ type: 'error', message: error.message, status: error.status, finish: error.finish })
}
