import { codeOf } from '../setup-error.ts'

const NETWORK_CODES = /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/
/** Connection lost, login refused, out of resources, shutting down, not accepting connections, dropped. */
const SQL_STATES = /^(08...|28...|53...|57P0.|55000|3D000)$/
/** The drivers give these no code. */
const MESSAGES = /Connection terminated|timeout exceeded|not queryable|pool after calling end|PGlite is clos/

/** Whether an error means that the database is out of reach, rather than that a query is wrong. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  if (error.cause) return isOutage(error.cause)
  const code = codeOf(error) ?? ''
  const isMissingSocket = 'syscall' in error && error.syscall === 'connect'
  return isMissingSocket || NETWORK_CODES.test(code) || SQL_STATES.test(code) || MESSAGES.test(error.message)
}
