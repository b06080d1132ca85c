import type { FastifyRequest } from 'fastify'
import type { Access } from '../../../../contract/endpoint.ts'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { keyedHash, matchesSecret } from '../../../platform/secrets/tokens.ts'
import type { Services } from '../../services.ts'
import type { Store } from '../../stores/index.ts'
import { type CustomerLogin, findByAccessToken, type PairedLogin, type Tokens } from './logins.ts'

const VISITOR_TOKEN = /^v\.(\d{1,15})\.([\w-]{43})$/

/** The login that a request claims, for `authenticateShopper` to judge. */
export async function findClaimedLogin(
  db: Db,
  access: Access,
  request: FastifyRequest,
): Promise<PairedLogin | undefined> {
  const token = access === 'public' ? undefined : bearerToken(request)
  return token && !VISITOR_TOKEN.test(token) ? findByAccessToken(db, token) : undefined
}

/** Null for a visitor. A public call does not look at the token, so a stale one never hides the catalogue. */
export function authenticateShopper(
  { clock, secret }: Services,
  store: Store,
  access: Access,
  request: FastifyRequest,
  login: PairedLogin | undefined,
): CustomerLogin | null {
  if (access === 'public') return null
  if (access === 'staff') throw new ApiError('FORBIDDEN')
  const needsLogin = access !== 'token'
  if (!request.headers.authorization && needsLogin) throw new ApiError('LOGIN_REQUIRED')
  const token = bearerToken(request)
  if (!token) {
    throw new ApiError('TOKEN_INVALID', {
      en: 'This call needs a bearer token in the Authorization header.',
      id: 'Permintaan ini memerlukan token Bearer di header Authorization.',
    })
  }

  const visitorExpiry = visitorTokenExpiry(secret, store.id, token)
  if (visitorExpiry !== null) {
    if (needsLogin) throw new ApiError('LOGIN_REQUIRED')
    if (visitorExpiry <= clock()) throw new ApiError('TOKEN_EXPIRED')
    return null
  }
  if (login?.customer.storeId !== store.id) throw new ApiError('TOKEN_INVALID')
  if (login.pair.accessExpiresAt.getTime() <= clock()) throw new ApiError('TOKEN_EXPIRED')
  if (access === 'member' && login.customer.kind !== 'member') {
    throw new ApiError('FORBIDDEN', {
      en: 'This is for members. Please register or log in.',
      id: 'Fitur ini khusus member. Silakan daftar atau masuk.',
    })
  }
  return login
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
}

/** Visitors own nothing, so their tokens are signed rather than stored: a page view writes no row. */
export function issueVisitorToken(secret: string, storeId: number, now: number): Tokens {
  const expiresAt = now + DAY
  return { access: `v.${expiresAt}.${sign(secret, storeId, expiresAt)}`, refresh: null, expiresAt }
}

/** When a visitor's token expires, or null if this store issued no such token. */
function visitorTokenExpiry(secret: string, storeId: number, token: string): number | null {
  const [, expiresAt, signature] = VISITOR_TOKEN.exec(token) ?? []
  if (!signature) return null
  const expected = sign(secret, storeId, Number(expiresAt))
  return matchesSecret(signature, expected) ? Number(expiresAt) : null
}

function sign(secret: string, storeId: number, expiresAt: number): string {
  return keyedHash(secret, `visitor.${storeId}.${expiresAt}`, 'base64url')
}
