export interface DshOptions {
  /** The executable: a path, or a name on PATH. Defaults to `dsh`. */
  readonly program?: string
  /** Defaults to the model saved in dsh's settings. A name such as `dsh:MODEL` wins over it. */
  readonly model?: string
  /** `deepseek-official`, or a provider from dsh's settings. Defaults to the one saved there. */
  readonly provider?: string
  /** The dsh profile whose saved provider is used, such as `web`. Needed only when profiles disagree. */
  readonly profile?: string
  /** The reasoning effort. DeepSeek's models take `off`, `low`, `high` and `max`. */
  readonly effort?: string
  /** Passed to dsh, and read in place of this process's variables of the same names. `undefined` hides one. */
  readonly env?: Environment
}

export type Environment = Readonly<Record<string, string | undefined>>
