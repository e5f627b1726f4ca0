export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f7f4, #111317); --card: light-dark(#fff, #1a1d23); --inset: light-dark(#f8f8f6, #14161b);
  --ink: light-dark(#1b1f27, #e7e9ee); --soft: light-dark(#5a6270, #9ba4b3); --rule: light-dark(#e1e2de, #2d323c);
  --good: light-dark(#146c3c, #62d394); --bad: light-dark(#b42318, #ff8d82); --warn: light-dark(#855400, #efbb56);
  --high: light-dark(#b23f0a, #ffa36b); --accent: light-dark(#2b55c4, #8fb0ff); --mark: light-dark(#ffe79a, #5c4a12);
  --tone: var(--soft);
}
:root:has(#theme-light:checked) { color-scheme: light }
:root:has(#theme-dark:checked) { color-scheme: dark }
.good, .answered { --tone: var(--good) } .bad, .critical, .failed { --tone: var(--bad) }
.warn, .medium, .cut { --tone: var(--warn) } .high { --tone: var(--high) } .plain, .low { --tone: var(--soft) }
.running { --tone: var(--accent) }
* { box-sizing: border-box }
body {
  display: grid; grid-template-columns: 11rem minmax(0, 54rem); gap: 2.5rem; justify-content: center;
  margin: 0; padding: 2.25rem 1.5rem; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", "PingFang SC", "Noto Sans CJK SC", sans-serif;
}
code, samp, pre, .line { font: 13px/1.6 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace }
small { color: var(--soft); font-size: 13px; font-weight: 400 }
b[class] { color: var(--tone) } b[class=""] { color: inherit }
p, ul { margin: .5rem 0 } ul { padding-left: 1.2rem }
.prose, li, code { white-space: pre-wrap }
pre { margin: .25rem 0; padding: .6rem .8rem; max-height: 30rem; overflow: auto; white-space: pre-wrap; background: var(--inset); border: 1px solid var(--rule); border-radius: 6px }
:focus-visible, label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px }

aside { position: sticky; top: 2.25rem; align-self: start; display: grid; gap: 1rem; padding-top: .5rem }
nav { display: grid; gap: .3rem; font-size: 14px }
nav a { color: var(--soft); text-decoration: none } nav a:hover { color: var(--accent) }
aside .choice { display: block } aside .choice > span { display: none }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.25; letter-spacing: -.02em }
h1 .badge { margin-left: .4rem; font-size: 15px; letter-spacing: 0; vertical-align: .3em }
header p { margin: .3rem 0 0; color: var(--soft) }
h2 { margin: 2rem 0 .7rem; font-size: 1.15rem }
h3 { margin: .5rem 0 .2rem; font-size: 1.05rem; line-height: 1.4 } h3:first-child { margin-top: 0 }
footer { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--rule); color: var(--soft); font-size: 13px }

.card { margin: .7rem 0; padding: .9rem 1.1rem; background: var(--card); border: 1px solid var(--rule); border-radius: 10px }
ul.card { padding-left: 2.1rem }
.finding, .edged { border-left: 4px solid var(--tone) }
.badge { display: inline-block; padding: .05em .65em; border-radius: 1em; font-size: 12.5px; font-weight: 600; color: var(--tone); background: color-mix(in srgb, var(--tone) 12%, transparent) }
.badge.severity { color: var(--card); background: var(--tone); text-transform: uppercase; letter-spacing: .03em }
.banner { padding: .6rem 1rem; border-radius: 8px; font-weight: 600; color: var(--tone); background: color-mix(in srgb, var(--tone) 10%, transparent) }
.banner.plain { font-size: 14px; font-weight: 400 }
.tiles { display: flex; flex-wrap: wrap; gap: .6rem; margin: .8rem 0 }
.tiles .card { flex: 1 1 auto; min-width: 6rem; margin: 0; padding: .6rem .9rem; color: var(--soft); font-size: 13px }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.25 } .tiles b[class=""] { color: var(--ink) }
.labelled, .choice { display: grid; grid-template-columns: minmax(6rem, max-content) minmax(0, 1fr); gap: 0 1rem; align-items: baseline; margin: .35rem 0 }
.labelled > span, .choice > span { max-width: 20rem; color: var(--soft); font-size: 13px } .labelled .prose { margin: 0 }
.commands .labelled > span { width: 15rem }
.notes { margin-bottom: 0; padding: 0; list-style: none; color: var(--soft); font-size: 13.5px }

.choice div { display: flex; flex-wrap: wrap; gap: .3rem }
.choice label { position: relative; padding: .1rem .6rem; border: 1px solid var(--rule); border-radius: 1em; background: var(--card); font-size: 13px; cursor: pointer }
.choice label:has(:checked) { border-color: var(--accent); color: var(--accent) }
.choice input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: inherit }
#findings { counter-reset: shown } .finding { counter-increment: shown }
.shown { color: var(--soft); font-size: 13px } .shown span::before { content: counter(shown) }
.merged { margin-top: .8rem; padding-top: .7rem; border-top: 1px solid var(--rule) } .merged h4 { margin: 0 }
.set-aside .finding { --tone: var(--soft); border-left-style: dotted } .set-aside h2 { color: var(--soft); font-size: 1rem }
.prose code, h3 code, .notes code { font-size: .9em }
.card > .meta { display: flex; flex-wrap: wrap; gap: .3rem .45rem; align-items: center; color: var(--soft); font-size: 13px }
.shift { color: var(--accent) } .from { margin-left: auto }

.proof figure pre { margin: 0; max-height: 16rem; border: 0 }
figure { margin: .7rem 0; overflow: hidden; background: var(--inset); border: 1px solid var(--rule); border-radius: 6px }
figcaption { padding: .3rem .8rem; color: var(--soft); font-size: 13px } figcaption:not(:last-child) { border-bottom: 1px solid var(--rule) }
.line { display: grid; grid-template-columns: minmax(3rem, max-content) minmax(0, 1fr); min-height: 1.6em; color: var(--soft) }
.line > span { padding: 0 .8rem 0 .4rem; color: var(--soft); text-align: right } .line > span::before { content: attr(data-line) }
.line samp { padding-right: .8rem; white-space: pre-wrap; tab-size: 4 }
.cited, .added, .removed, .file { color: var(--ink) } .file { padding: .2rem 0; font-weight: 600 } .file samp { font-weight: inherit }
.cited { background: color-mix(in srgb, var(--mark) 25%, transparent) }
.added { background: color-mix(in srgb, var(--good) 14%, transparent) }
.removed { background: color-mix(in srgb, var(--bad) 14%, transparent) }
.line.marked { grid-template-columns: 3.2rem 1.3rem minmax(0, 1fr) } .line.marked > span { padding-right: .5rem }
.marked b, .marks b { color: var(--tone); user-select: none } .marked.gap { border-top: 1px dashed var(--rule) }
.mark-tested { --tone: var(--good) } .mark-run { --tone: var(--warn) } .mark-never-run { --tone: var(--bad) }
.mark-added, .mark-removed { --tone: var(--soft) } .mark-removed samp { text-decoration: line-through }
.marked:not(.mark-context, .mark-removed) { color: var(--ink); background: color-mix(in srgb, var(--tone) 14%, transparent) }
.legend.marks { gap: .2rem 1rem }
mark { color: inherit; background: var(--mark); border-radius: 2px }

summary { cursor: pointer; color: var(--soft); font-size: 13.5px }
.lane { margin: .45rem 0; padding-block: .6rem } .lane > summary { font-size: inherit }
.lane > summary strong { margin-right: .3rem; color: var(--ink) } .lane > summary .badge { float: right; margin-top: .1rem }
.lane + .asked { margin-top: 1.5rem }
ul.judged { padding: .2rem 1.1rem }
.judged li { display: flex; gap: 1rem; align-items: start; justify-content: space-between; padding: .5rem 0 }
.judged li + li { border-top: 1px solid var(--rule) } .judged small { display: block } .judged .badge { flex: none }
.timeline { display: grid; grid-template-columns: fit-content(35%) 1fr auto; gap: .4rem .9rem; align-items: center; font-size: 13.5px }
.timeline small { text-align: right }
.track { position: relative; height: .85rem; background: var(--inset); border-radius: 4px }
.bar { background: var(--tone); border-radius: 4px }
.track .bar { position: absolute; height: 100%; min-width: 4px; border-right: 1px solid var(--card) }
.legend { display: flex; flex-wrap: wrap; gap: 1rem; margin-top: .8rem; color: var(--soft); font-size: 13px }
.legend .bar { display: inline-block; width: .7rem; height: .7rem; margin-right: .35rem }
.scroll { padding-block: .4rem; overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; overflow-wrap: normal }
th, td { padding: .35rem .5rem; text-align: left } th { color: var(--soft); font-weight: 500; white-space: nowrap }
td { border-top: 1px solid var(--rule) } .number { text-align: right; font-variant-numeric: tabular-nums }

@media (max-width: 52rem) {
  body { display: block; padding: 1rem }
  aside { position: static; display: flex; align-items: center; justify-content: space-between; margin-bottom: 1rem; padding: 0 }
  nav { display: none } h1 { font-size: 1.5rem } .card { padding-inline: .8rem }
  .labelled, .filters .choice { grid-template-columns: minmax(0, 1fr) } .from { margin-left: 0; flex-basis: 100% }
  .line { grid-template-columns: minmax(2.3rem, max-content) minmax(0, 1fr) }
}
@media print {
  :root { color-scheme: light } body { display: block } aside, .filters { display: none } .finding { break-inside: avoid }
}
`
