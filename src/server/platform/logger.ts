import { DrizzleQueryError } from 'drizzle-orm'
import { destination, type DestinationStream, type Logger, pino } from 'pino'
import { codeOf } from './setup-error.ts'

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info'] as const
export type LogLevel = (typeof LOG_LEVELS)[number]

/** Written at once, which costs less than waking another thread for each line. */
const standardError = (): DestinationStream => destination({ dest: 2, sync: true })

/** Only named fields are written, so nothing that a request carries can reach the log by accident. */
export function createLogger(level: LogLevel, stream: DestinationStream = standardError()): Logger {
  return pino(
    {
      level,
      serializers: { err: describeError, req: () => undefined, res: () => undefined },
      hooks: {
        logMethod(entry, write) {
          if (!isHangUp(entry[0])) write.apply(this, entry)
        },
      },
    },
    stream,
  )
}

/** The compression plugin logs it as an error when a browser leaves in the middle of a reply. */
function isHangUp(logged: unknown): boolean {
  return logged instanceof Error && logged.message === 'premature close'
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error }
  // The message of a failed query lists its parameters, and PostgreSQL's own may quote a value.
  if (error instanceof DrizzleQueryError) {
    return { type: 'QueryError', query: error.query.slice(0, 500), cause: describeError(error.cause) }
  }
  if ('severity' in error) {
    const constraint = 'constraint' in error ? error.constraint : undefined
    return { type: 'DatabaseError', code: codeOf(error), constraint }
  }
  return { type: error.name, code: codeOf(error), message: error.message, stack: error.stack }
}
