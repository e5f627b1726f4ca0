import type { Finding, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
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
import { HEADINGS, SEVERITY_NAMES, VERDICTS, andMore, commaList, pair } from '../words.ts'

const MOST_LANE_FILTERS = 12
const OPEN_ANCHORS = 3

interface Facet {
  readonly name: string
  readonly legend: string
  readonly values: readonly { readonly id: string; readonly label: string; has(finding: Finding): boolean }[]
}

export function findingsSection(state: RunState, page: Page): Content {
  const { t } = page
  const findings = GROUPS.flatMap((group) => state.findings.filter((finding) => groupOf(finding) === group))
  if (findings.length === 0) return false
  const facets = facetsOf(findings, page)
  const controls = facets.map(({ name, legend, values }) =>
    choice(name, legend, [
      ['all', t(msg`All`)],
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
    return own.length > 0 && markup`<div class="set-aside"><h2>${t(HEADINGS[group])}</h2>${own}</div>`
  })
  const rules = keys().map((key) => `#findings:has(#${key}:checked) .finding:not(.${key}){display:none}`)
  return markup`<style>${new Markup(rules.join(''))}</style>
${controls.length > 0 && markup`<div class="filters">${controls}</div>`}
${cards((group) => !isSetAside(group))}${setAside}
<p class="shown">${t(pair(msg`Findings shown`, ''))}<span></span> / ${findings.length}</p>`
}

/** Ids are ours, never a lane's name, since they go into the style sheet. A facet with one value filters nothing. */
function facetsOf(findings: readonly Finding[], { t }: Page): Facet[] {
  const lanes = [...new Set(findings.flatMap((finding) => finding.lanes))]
  const facets: Facet[] = [
    {
      name: 'verdict',
      legend: t(msg`Verdict`),
      values: GROUPS.map((id) => ({ id, label: t(VERDICTS[id]), has: (finding) => groupOf(finding) === id })),
    },
    {
      name: 'severity',
      legend: t(msg`Severity`),
      values: SEVERITIES.map((id) => ({ id, label: t(SEVERITY_NAMES[id]), has: ({ severity }) => severity === id })),
    },
    {
      name: 'lane',
      legend: t(msg`Lane`),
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
  const { t } = page
  const { severity, evidence } = finding
  const group = groupOf(finding)
  const tone = group === 'confirmed' || group === 'reproduced' ? 'good' : isSetAside(group) ? 'plain' : 'warn'
  const story = !isRatedAlike(finding) && severityStory(finding, t)
  const merged = mergedStories(finding, state, t).map(
    (one) => markup`<div class="merged"><h4>${one.title}</h4>${prose(one.reason)}${told(one.facts, one, page)}</div>`,
  )
  const quotes = evidence.map((anchor) => quoted(anchor, page))
  const rest = quotes.slice(OPEN_ANCHORS)
  return markup`<article class="card finding ${severity} ${group} ${keys.join(' ')}">
<div class="meta">${!isSetAside(group) && badge(t(SEVERITY_NAMES[severity]), 'severity')}${badge(t(VERDICTS[group]), tone)}${story && markup`<span class="shift">${story}</span>`}
<span class="from">${t(commaList(finding.lanes))} · ${finding.id}</span></div>
<h3>${inline(finding.claim)}</h3>${prose(finding.reason)}${quotes.slice(0, OPEN_ANCHORS)}
${rest.length > 0 && markup`<details><summary>${t(andMore(rest.length))}</summary>${rest}</details>`}
${proofView(proofStory(finding, state, t), page)}${told(stateFacts(finding, state, t), storyOf(finding, state, t), page)}${merged}</article>\n`
}

function told(facts: readonly string[], { opinions, notes, appealEvidence }: Story, page: Page): Content {
  return [
    list([...facts, ...opinions, ...notes].map(inline), 'notes'),
    appealEvidence.map((anchor) => quoted(anchor, page)),
  ]
}
