// The part of dsh's plugin interface that is used. Nothing of dsh is imported, so the package needs no peers.
export interface Agent {
  readonly id: string
  readonly session: {
    readonly header: { readonly cwd?: string; readonly origin?: string; readonly parentSession?: string }
    /** Early versions have this, and later ones `snapshotEvents`. */
    readonly events?: readonly SessionEvent[]
    snapshotEvents?(): readonly SessionEvent[]
    append?(type: 'user/message', message: Notice, options: { surfaceOp: 'append' }): unknown
  }
  /** Gives the running turn another step. */
  steer(message: Notice): void
  /** Starts a turn. */
  followup(message: Notice): void
  /** Waits for the next turn. */
  inject(message: Notice): void
}

interface SessionEvent {
  readonly type: string
}

export interface Notice {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly TextBlock[]
  readonly source: { readonly kind: 'conductor'; readonly form: 'notice'; readonly summary: string }
}

interface TextBlock {
  readonly type: 'text'
  readonly text: string
}

export interface Invocation {
  readonly agent: Agent
  readonly signal: AbortSignal
}

interface TurnEvent extends Invocation {
  readonly turn: number
}

interface Question {
  readonly id: string
  readonly header: string
  readonly question: string
  /** Markdown. */
  readonly detail?: string
  readonly options: readonly { readonly label: string }[]
}

export interface Services {
  readonly agents: { list(): Agent[]; get(id: string): Agent | undefined }
  readonly sessions: { flush(session: Agent['session']): Promise<unknown> }
  readonly settings: {
    describe(): readonly { readonly ns: string; readonly value?: { readonly preference?: string } }[]
  }
  readonly systemPrompt: { section(section: { name: string; order: number; text: string }): unknown }
  readonly skills: {
    register(skill: { name: string; description: string; source: 'runtime'; content: string }): unknown
  }
  readonly tools: {
    register(tool: {
      name: string
      description: string
      parameters: object
      output: { schema: object; render(args: unknown, value: string): TextBlock[] }
      execute(args: unknown, exec: Invocation): Promise<string>
    }): unknown
  }
  readonly commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(call: Invocation & { rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
    }): unknown
  }
  readonly userQuestions: {
    ask(request: { agent: Agent; signal?: AbortSignal; questions: Question[] }): Promise<{
      answers: readonly { selected: readonly string[]; custom?: string }[]
    }>
  }
}

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  /** Calls back when the services are there, which may be never. */
  inject<Name extends keyof Services>(names: Name[], callback: (ctx: Context & Pick<Services, Name>) => void): unknown
  on(event: 'agent/created' | 'agent/disposed', listener: (payload: { agent: Agent }) => void): unknown
  on(event: 'agent/pre-step', listener: (step: TurnEvent, next: () => Promise<unknown>) => Promise<unknown>): unknown
  on(event: 'agent/turn-stopping', listener: (turn: TurnEvent) => Promise<void>): unknown
  effect(setUp: () => () => void): unknown
}
