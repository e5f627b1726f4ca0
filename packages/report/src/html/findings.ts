import type { Finding, RunState } from '@conductor/contract'
import { SEVERITIES } from '../describe.ts'
import { count } from '../format.ts'
import { type Content, Markup, markup } from '../markup.ts'
import { groupOf, GROUPS, isSetAside, SET_ASIDE } from '../standing.ts'
import { isRatedAlike, mergedStories, severityStory, type Story, storyOf } from '../story.ts'
import { badge, choice, inline, list, type Page, prose } from './parts.ts'
import { quoted } from './source.ts'
import { proofStory } from '../proof.ts'
import { proofView } from './proof.ts'
import { stateFacts } from '../since.ts'

const MOST_LANE_FILTERS = 12
const OPEN_ANCHORS = 3

interface Facet {
  readonly name: string
  readonly legend: string
  readonly values: readonly { readonly id: string; readonly label: string; has(finding: Finding): boolean }[]
}

export function findingsSection(state: RunState, page: Page): Content {
  const { m } = page
  const findings = GROUPS.flatMap((group) => state.findings.filter((finding) => groupOf(finding) === group))
  if (findings.length === 0) return false
  const facets = facetsOf(findings, page)
  const controls = facets.map(({ name, legend, values }) =>
    choice(name, legend, [
      ['all', m.page.all],
      ...values.map(
        (value) =>
          [
            value.id,
            markup`${value.label} <small>${count(findings.filter((one) => value.has(one)).length)}</small>`,
          ] as const,
      ),
    ]),
  )
  const keys = (finding?: Finding): string[] =>
    facets.flatMap(({ name, values }) =>
      values.flatMap((value) => (!finding || value.has(finding) ? `${name}-${value.id}` : [])),
    )
  const cards = (isWanted: (group: (typeof GROUPS)[number]) => boolean): Markup[] =>
    findings.flatMap((one) => (isWanted(groupOf(one)) ? card(one, keys(one), state, page) : []))
  const setAside = SET_ASIDE.map((group) => {
    const own = cards((one) => one === group)
    return own.length > 0 && markup`<div class="set-aside"><h2>${m.heading[group]}</h2>${own}</div>`
  })
  const rules = keys().map((key) => `#findings:has(#${key}:checked) .finding:not(.${key}){display:none}`)
  return markup`<style>${new Markup(rules.join(''))}</style>
${controls.length > 0 && markup`<div class="filters">${controls}</div>`}
${cards((group) => !isSetAside(group))}${setAside}
<p class="shown">${m.pair(m.page.shown, '')}<span></span> / ${findings.length}</p>`
}

/** Ids are ours, never a lane's name, since they go into the style sheet. A facet with one value filters nothing. */
function facetsOf(findings: readonly Finding[], { m }: Page): Facet[] {
  const lanes = [...new Set(findings.flatMap((finding) => finding.lanes))]
  const facets: Facet[] = [
    {
      name: 'verdict',
      legend: m.label.verdict,
      values: GROUPS.map((id) => ({ id, label: m.verdict[id], has: (finding) => groupOf(finding) === id })),
    },
    {
      name: 'severity',
      legend: m.label.severity,
      values: SEVERITIES.map((id) => ({ id, label: m.severity[id], has: ({ severity }) => severity === id })),
    },
    {
      name: 'lane',
      legend: m.label.lane,
      values: (lanes.length > MOST_LANE_FILTERS ? [] : lanes).map((label, at) => ({
        id: String(at),
        label,
        has: (finding) => finding.lanes.includes(label),
      })),
    },
  ]
  return facets
    .map((facet) => ({ ...facet, values: facet.values.filter((value) => findings.some((one) => value.has(one))) }))
    .filter(({ values }) => values.length > 1)
}

function card(finding: Finding, keys: readonly string[], state: RunState, page: Page): Markup {
  const { m } = page
  const { severity, evidence } = finding
  const group = groupOf(finding)
  const tone = group === 'confirmed' || group === 'reproduced' ? 'good' : isSetAside(group) ? 'plain' : 'warn'
  const story = !isRatedAlike(finding) && severityStory(finding, m)
  const merged = mergedStories(finding, state, m).map(
    (one) => markup`<div class="merged"><h4>${one.title}</h4>${prose(one.reason)}${told(one.facts, one, page)}</div>`,
  )
  const quotes = evidence.map((anchor) => quoted(anchor, page))
  const rest = quotes.slice(OPEN_ANCHORS)
  return markup`<article class="card finding ${severity} ${group} ${keys.join(' ')}">
<div class="meta">${!isSetAside(group) && badge(m.severity[severity], 'severity')}${badge(m.verdict[group], tone)}${story && markup`<span class="shift">${story}</span>`}
<span class="from">${m.list(finding.lanes)} · ${finding.id}</span></div>
<h3>${inline(finding.claim)}</h3>${prose(finding.reason)}${quotes.slice(0, OPEN_ANCHORS)}
${rest.length > 0 && markup`<details><summary>${m.more(rest.length)}</summary>${rest}</details>`}
${proofView(proofStory(finding, state, m), page)}${told(stateFacts(finding, state, m), storyOf(finding, state, m), page)}${merged}</article>\n`
}

function told(facts: readonly string[], { opinions, notes, appealEvidence }: Story, page: Page): Content {
  return [
    list([...facts, ...opinions, ...notes].map(inline), 'notes'),
    appealEvidence.map((anchor) => quoted(anchor, page)),
  ]
}
