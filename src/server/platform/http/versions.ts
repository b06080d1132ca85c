import { sha256 } from '../secrets/tokens.ts'
import { ApiError } from './api-error.ts'

/**
 * A version is a hash of just what a form edits. So any change to that counts, whether a colleague or an import made
 * it, and a change to anything else does not. Lists in `fields` must be in a fixed order.
 */
export function versioned<Fields extends object>(fields: Fields): Fields & { version: string } {
  return { ...fields, version: sha256(JSON.stringify(fields)).slice(0, 16) }
}

/** Call it with the row locked, and with what is stored now. */
export function requireUnchanged(current: { version: string }, edited: { version?: string }): void {
  if (current.version !== edited.version) throw new ApiError('EDIT_CONFLICT')
}
