/** Where each harness finds a project's hooks. dsh has no such file, so the dsh-conductor plugin reads one of ours. */
export const HARNESSES = {
  claude: { title: 'Claude Code', file: '.claude/settings.json' },
  codex: { title: 'Codex', file: '.codex/hooks.json' },
  dsh: { title: 'dsh', file: '.dsh/conductor-hook.json' },
} as const

export type Harness = keyof typeof HARNESSES

/** A harness lets the turn end when a hook outlasts its limit. So the checks are stopped, and refused, a minute earlier. */
export const HARNESS_LIMIT_S = 900
export const OWN_LIMIT_S = HARNESS_LIMIT_S - 60
