/** A fault that whoever runs the server can put right. The command prints its message and nothing else. */
export class SetupError extends Error {}

/** The `code` of a system or PostgreSQL error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** A refused connection to a name with several addresses has a code but no message. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || (codeOf(error) ?? error.name) : String(error)
}
