/** A job may run twice, early or late, so `run` looks at the present state before it acts. */
export interface Job<Context, Payload> {
  run: (context: Context, payload: Payload) => Promise<void>
  /** At most one waits, however many servers ask for it. */
  single?: boolean
}

/** Every job, by the name of its queue. Each module adds its own with `declare module`. */
export interface Jobs {}

export type JobName = keyof Jobs
export type PayloadOf<Name extends JobName> = Jobs[Name] extends Job<never, infer Payload> ? Payload : never
export type JobHandlers = { [Name in JobName]: (payload: PayloadOf<Name>) => Promise<void> }
