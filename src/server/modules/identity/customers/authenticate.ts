import type { FastifyRequest } from 'fastify'
import type { Access } from '../../../../contract/endpoint.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Services } from '../../services.ts'
import type { Store } from '../../stores/index.ts'
import { type CustomerLogin, findByAccessToken } from './logins.ts'
import { visitorTokenExpiry } from './visitor-tokens.ts'

/** Null for a visitor. A public call does not look at the token, so a stale one never hides the catalogue. */
export async function authenticateShopper(
  { db, clock, secret }: Services,
  store: Store,
  access: Access,
  request: FastifyRequest,
): Promise<CustomerLogin | null> {
  if (access === 'public') return null
  if (access === 'staff') throw new ApiError('FORBIDDEN')
  const { authorization } = request.headers
  const needsLogin = access !== 'token'
  if (!authorization && needsLogin) throw new ApiError('LOGIN_REQUIRED')
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1]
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
  const login = await findByAccessToken(db, store.id, token)
  if (!login) throw new ApiError('TOKEN_INVALID')
  if (login.pair.accessExpiresAt.getTime() <= clock()) throw new ApiError('TOKEN_EXPIRED')
  if (access === 'member' && login.customer.kind !== 'member') {
    throw new ApiError('FORBIDDEN', {
      en: 'This is for members. Please register or log in.',
      id: 'Fitur ini khusus member. Silakan daftar atau masuk.',
    })
  }
  return login
}
