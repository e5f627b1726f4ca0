import type { AttemptState, CheckedAnchor, Finding, LaneState, RunState } from '@conductor/contract'

export const SOURCE = [
  'export function refund(order, amount) {',
  '  if (amount < 0) throw new Error("negative")',
  '  order.refunded += amount',
  '  return gateway.send(order.id, amount)',
  '}',
]
export const DIFF = `diff --git a/src/refund.js b/src/refund.js
--- a/src/refund.js
+++ b/src/refund.js
@@ -2,2 +2,2 @@
-  if (amount < 0) throw new Error("negative")
+  if (amount < 0 || amount > order.paid) throw new Error("out of range")
   order.refunded += amount
`
export const content = { excerpts: () => ({ firstLine: 1, lines: SOURCE }), patches: () => DIFF }

const at = (seconds: number) => new Date(Date.UTC(2027, 0, 4, 9, 0, seconds)).toISOString()
const usage = { inputTokens: 12_000, outputTokens: 900, usd: 0.04 }

export function anchor(change: Partial<CheckedAnchor> = {}): CheckedAnchor {
  return { path: 'src/refund.js', lineStart: 2, lineEnd: 2, quote: 'amount < 0', match: 'exact', ...change }
}

export function finding(change: Partial<Finding> = {}): Finding {
  const { verdict = 'confirmed', severity = 'high' } = change
  return {
    id: 'f1',
    delegation: 'audit',
    lane: 'logic',
    lanes: ['logic'],
    claim: 'A refund can exceed what was paid',
    reason: 'Only negative amounts are refused.',
    evidence: [anchor()],
    duplicates: [],
    verdict,
    severity,
    claimedSeverity: severity,
    opinions: [{ reviewer: 'claude', verdict, severity, reason: 'I read the function.' }],
    resolution: null,
    blocking: false,
    appeal: null,
    proof: null,
    keptFrom: null,
    fingerprint: 'c41d09e27b35',
    state: 'new',
    fixedBy: null,
    dismissal: null,
    ...change,
  }
}

export function lane(change: Partial<LaneState> = {}): LaneState {
  const checks = [{ name: 'tests pass', passed: true, message: null }]
  const empty = { failure: null, output: null, artifacts: [], patch: null, dropped: [] }
  const said = { name: 'logic', delegation: 'audit', agent: 'codex', summary: 'Read the refund path.' }
  return { ...said, ...empty, status: 'passed', attempts: 1, checks, usage, ...change }
}

export function attempt(step: string, from: number, to: number, change: Partial<AttemptState> = {}): AttemptState {
  const times = { startedAt: at(from), endedAt: at(to) }
  const rest = { failure: null, usage, worker: null, warnings: [], log: '.conductor/runs/7/steps/x/1' }
  return {
    step,
    attempt: 1,
    role: 'lane',
    agent: 'codex',
    reason: 'first',
    status: 'answered',
    ...times,
    ...rest,
    ...change,
  }
}

export function passed(change: Partial<RunState> = {}): RunState {
  return {
    run: 7,
    uuid: 'u',
    name: 'audit',
    status: 'passed',
    failure: null,
    head: 'ab'.repeat(32),
    sandbox: 'os',
    confinement: { network: 'open', reads: 'open' },
    commits: null,
    since: null,
    dismissals: [],
    coverage: null,
    lang: 'en',
    startedAt: at(0),
    updatedAt: at(95),
    elapsedMs: 95_000,
    pause: null,
    result: null,
    delegations: [
      {
        key: 'audit',
        goal: 'Audit the refund code.',
        status: 'passed',
        failure: null,
        waived: null,
        sources: ['src'],
        caveats: ['Nothing was run.'],
        failOn: null,
        reviewer: 'claude',
        sameFamily: false,
        unexercisedChecks: [],
        noEvidence: null,
      },
    ],
    lanes: [lane()],
    findings: [],
    criteria: [],
    reviews: [{ delegation: 'audit', reviewer: 'claude', round: 0, failure: null }],
    negativeCases: [
      { name: 'missingPath', delegation: 'audit', lane: null, kind: 'gate', rejected: true, detail: null },
    ],
    decisions: [],
    attempts: [attempt('logic', 0, 60)],
    commands: [],
    steps: [],
    applications: [],
    agents: {},
    usage,
    knownUsage: { tokens: 12_900, usd: 0.04, unknownAttempts: 0 },
    notices: [],
    ...change,
  }
}

/** A failed run with something in every section. `say` makes each text that came from an agent or a user. */
export function eventful(say = (text: string) => text): RunState {
  const failure = {
    code: 'nonzero_exit',
    message: say('codex exited with code 2.'),
    command: say('codex exec --json'),
    stderr: say('error: connection reset'),
    log: say('.conductor/runs/7/steps/tests/2'),
  } as const
  const [logic, security, tests] = [say('logic'), say('security'), say('tests')]
  const cited = anchor({ path: say('src/refund.js'), quote: say('amount < 0') })
  const judged = (claim: string, change: Partial<Finding>) => {
    const plain = finding({
      claim: say(claim),
      reason: say('Nothing guards it.'),
      evidence: [cited],
      lanes: [logic],
      ...change,
    })
    return { ...plain, opinions: plain.opinions.map((opinion) => ({ ...opinion, reason: say(opinion.reason) })) }
  }
  const artifact = { name: say('notes.md'), path: say('out/notes.md'), sha256: '0', bytes: 12 }
  const patch = {
    id: 'p',
    lane: logic,
    path: say('out/p.diff'),
    files: [{ path: cited.path, change: 'modified' as const }],
  }
  const [delegation] = passed().delegations
  return passed({
    name: say('audit'),
    status: 'failed',
    failure,
    result: { summary: say('Refunds need a ceiling.'), output: { [say('key')]: say('value') }, artifacts: [artifact] },
    delegations: [
      { ...delegation!, goal: say('Audit refunds.'), sources: [say('src')], caveats: [say('Nothing was run.')] },
    ],
    lanes: [
      lane({
        name: logic,
        summary: say('Read it all.'),
        patch,
        dropped: [{ claim: say('Gone'), reason: say('no file') }],
      }),
      lane({
        name: security,
        artifacts: [artifact],
        checks: [{ name: say('lint'), passed: true, message: say('ok') }],
      }),
      lane({ name: tests, status: 'failed', failure, summary: null, attempts: 2, checks: [] }),
    ],
    findings: [
      judged('The gateway is called twice', { id: 'f3', verdict: 'disputed', severity: 'critical' }),
      judged('A refund can exceed what was paid', {
        claimedSeverity: 'critical',
        lanes: [logic, security],
        duplicates: [judged('No upper bound', { id: 'f9', lane: security })],
      }),
      judged('Refunds may race', { id: 'f2', verdict: 'unverified', severity: 'medium', lanes: [security] }),
    ],
    criteria: [
      {
        delegation: 'audit',
        lane: null,
        text: say('Each has a fix'),
        reviewer: 'claude',
        met: null,
        reason: say('Unclear'),
      },
    ],
    negativeCases: [
      {
        name: say('bad amount'),
        delegation: 'audit',
        lane: logic,
        kind: 'work',
        rejected: false,
        detail: say('exit 0'),
      },
    ],
    decisions: [
      {
        id: say('next'),
        kind: 'declared',
        question: say('Fix it now?'),
        detail: say('It is in production.'),
        evidence: [cited],
        options: [
          { id: say('fix'), label: say('Fix it') },
          { id: 'hold', label: 'hold' },
          { id: 'pause', label: 'pause' },
          { id: 'recheck', label: 'recheck' },
        ],
        freeText: false,
        risk: 'high',
        default: null,
        digest: 'd',
        answer: null,
        responses: [{ option: 'hold', note: say('Wait'), by: say('ci'), via: 'cli', at: at(99) }],
        rechecks: [say('Still there.')],
      },
    ],
    attempts: [
      attempt(logic, 0, 60, { warnings: [say('A tool was denied')] }),
      attempt(security, 0, 40),
      attempt(tests, 0, 10, { status: 'cut' }),
      attempt(tests, 12, 30, {
        attempt: 2,
        status: 'failed',
        failure,
        usage: { inputTokens: null, outputTokens: null, usd: null },
      }),
      attempt('@review-1', 30_000, 30_030, { role: 'review', agent: 'claude' }),
    ],
    commands: [
      {
        owner: logic,
        command: say('npm test'),
        endedAt: at(70),
        exitCode: null,
        error: say('timed out'),
        worker: null,
        log: say('log'),
      },
    ],
    usage: { inputTokens: null, outputTokens: null, usd: null },
    knownUsage: { tokens: 51_600, usd: 0.16, unknownAttempts: 1 },
    notices: [say('The workspace has changed.')],
  })
}

/** Text that would act in a browser, in Markdown, in XML or in a terminal. Its addresses are relative. */
export const ACTIVE = [
  '<script>document.title="ran"</script>',
  '"\'><img src=x.png onerror=alert(1)></style>',
  '[link](x) ![image](x.png) www.example.com @name',
  '\n# Heading\n```\n| a | b |\n    code\n===\n',
  '\x1b[2J\x1b]0;title\x07\r\x9b31m\0',
  '\u202eevil\u2028\ud800\uffff',
  ']]> &amp; <!-- **bold** _it_ ~~no~~ `tick` \\',
]
