import type { CookieSerializeOptions } from '@fastify/cookie'
import type { FastifyRequest } from 'fastify'
import type { Services } from '../../services.ts'

export function cookieOptions({ config }: Services, request: FastifyRequest): CookieSerializeOptions {
  const secure = request.protocol === 'https' || Boolean(config.publicUrl?.startsWith('https:'))
  return { path: '/api', httpOnly: true, sameSite: 'strict', secure }
}
