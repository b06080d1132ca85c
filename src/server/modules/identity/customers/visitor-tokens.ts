import { createHmac } from 'node:crypto'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import { matchesSecret } from '../../../platform/secrets/tokens.ts'
import type { Tokens } from './logins.ts'

/** Visitors own nothing, so their tokens are signed rather than stored: a page view writes no row. */
export function issueVisitorToken(secret: string, storeId: number, now: number): Tokens {
  const expiresAt = now + DAY
  return { access: `v.${expiresAt}.${sign(secret, storeId, expiresAt)}`, refresh: null, expiresAt }
}

/** When a visitor's token expires, or null if this store issued no such token. */
export function visitorTokenExpiry(secret: string, storeId: number, token: string): number | null {
  const [, expiresAt, signature] = /^v\.(\d{1,15})\.([\w-]{43})$/.exec(token) ?? []
  if (!signature) return null
  const expected = sign(secret, storeId, Number(expiresAt))
  return matchesSecret(signature, expected) ? Number(expiresAt) : null
}

function sign(secret: string, storeId: number, expiresAt: number): string {
  return createHmac('sha256', secret).update(`visitor.${storeId}.${expiresAt}`).digest('base64url')
}
