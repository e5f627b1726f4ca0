// Small pieces that the sections of the page share.
import type { LaneStatus, RunStatus } from '@conductor/contract'
import { splitCodeSpans } from '../code-spans.ts'
import type { Table } from '../facts.ts'
import { type Content, type Markup, markup } from '../markup.ts'
import type { HtmlOptions } from '../options.ts'
import type { Translator } from '../translate.ts'

export interface Page extends HtmlOptions {
  readonly t: Translator
}

export type Tone = 'good' | 'bad' | 'warn' | 'plain'

export function toneOf(status: RunStatus | LaneStatus): Tone {
  if (status === 'passed') return 'good'
  if (status === 'failed') return 'bad'
  return status === 'running' || status === 'pending' ? 'plain' : 'warn'
}

export function badge(text: string, tone: string): Markup {
  return markup`<span class="badge ${tone}">${text}</span>`
}

export function prose(text: string | null | undefined): Content {
  return text && markup`<p class="prose">${inline(text.trim())}</p>`
}

/** Text in which what its author marked as code is shown as code. */
export function inline(text: string): Content {
  return splitCodeSpans(text).map((part) => (part.isCode ? code(part.text) : part.text))
}

export function list(items: readonly Content[], kind = ''): Content {
  return items.length > 0 && markup`<ul class="${kind}">${items.map((item) => markup`<li>${item}</li>`)}</ul>`
}

export function labelled(label: string, body: Content): Content {
  return body && markup`<div class="labelled"><span>${label}</span>${body}</div>`
}

export function code(text: string | null | undefined): Content {
  return text && markup`<code>${text}</code>`
}

/** One of several, as radio buttons. The style sheet reads them, so the page needs no script. */
export function choice(name: string, legend: string, options: readonly (readonly [string, Content])[]): Markup {
  const buttons = options.map(
    ([value, label], at) =>
      markup`<label><input type="radio" name="${name}" id="${name}-${value}"${at === 0 && ' checked'}>${label}</label>`,
  )
  return markup`<div class="choice" role="radiogroup" aria-label="${legend}"><span>${legend}</span><div>${buttons}</div></div>`
}

export function table({ head, rows, numbersFrom = Infinity }: Table): Content {
  const row = (cells: readonly string[], tag: string): Markup =>
    markup`<tr>${cells.map((cell, at) => markup`<${tag} class="${at >= numbersFrom && 'number'}">${cell}</${tag}>`)}</tr>`
  const body = rows.map((cells) => row(cells, 'td'))
  return rows.length > 0 && markup`<div class="card scroll"><table>${row(head, 'th')}${body}</table></div>`
}
