import type { CookieSerializeOptions } from '@fastify/cookie'
import { eq } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import { keyedHash, matchesSecret } from '../../../platform/secrets/tokens.ts'
import type { Services } from '../../services.ts'
import { staff } from './tables.ts'

// A browser that has signed in to an account keeps a mark of it, which outlives the login. The mark opens nothing.
// It only gives the browser an allowance of wrong passwords that strangers cannot use up.

const COOKIE = 'etalase_known'
const MARK_LIFE = 365 * DAY
/** A shift shares the counter's tablet. */
const MAX_MARKS = 20

export async function isKnownBrowser(
  services: Services,
  request: FastifyRequest,
  email: string,
): Promise<boolean> {
  const mark = await markOf(services, email)
  return marksIn(request).some((held) => matchesSecret(held, mark))
}

export async function markBrowser(services: Services, reply: FastifyReply, email: string): Promise<void> {
  const marks = new Set([await markOf(services, email), ...marksIn(reply.request)])
  reply.setCookie(COOKIE, [...marks].slice(0, MAX_MARKS).join('.'), {
    ...cookieOptions(services, reply.request),
    maxAge: MARK_LIFE / 1000,
  })
}

function marksIn(request: FastifyRequest): string[] {
  return request.cookies[COOKIE]?.split('.', MAX_MARKS) ?? []
}

/** Made from the password's hash, so that whoever knew only an earlier password is a stranger again. */
async function markOf({ db, secret }: Services, email: string): Promise<string> {
  const [account] = await db.select({ hash: staff.passwordHash }).from(staff).where(eq(staff.email, email))
  return keyedHash(secret, JSON.stringify(['known-browser', email, account?.hash]), 'base64url')
}

export function cookieOptions({ config }: Services, request: FastifyRequest): CookieSerializeOptions {
  const secure = request.protocol === 'https' || Boolean(config.publicUrl?.startsWith('https:'))
  return { path: '/api', httpOnly: true, sameSite: 'strict', secure }
}
