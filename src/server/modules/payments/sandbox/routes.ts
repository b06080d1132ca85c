import type { FastifyInstance, FastifyRequest } from 'fastify'
import { isLocale } from '../../../../domain/locale.ts'
import { leavesThePage } from '../../../../domain/payments/payment.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { pathParameter } from '../../../platform/http/path-parameter.ts'
import type { Services } from '../../services.ts'
import { receiveNotice } from '../notices.ts'
import { type FoundAttempt, isOpen, requireAttempt } from '../records.ts'
import { returnPath } from '../return-address.ts'
import {
  endSandboxCharge,
  readSandboxCharge,
  type SandboxEnding,
  sandboxPagePath,
} from '../sandbox-gateway.ts'
import { paymentAttempts } from '../tables.ts'
import { sandboxPage } from './page.ts'
import { STYLESHEET, STYLESHEET_PATH } from './stylesheet.ts'

const ENDINGS: SandboxEnding[] = ['paid', 'failed', 'expired']
const PAGE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; style-src 'self'; img-src 'self' data:; base-uri 'none'",
  'referrer-policy': 'no-referrer',
}

type PageCall = { Querystring: { lang?: string }; Body: unknown }

/** `scope` is these routes' own, since they alone take a form. */
export function sandboxRoutes(scope: FastifyInstance, services: Services): void {
  const { db, clock } = services
  scope.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, text, done) => done(null, new URLSearchParams(text)),
  )

  async function requireCharge(request: FastifyRequest): Promise<FoundAttempt> {
    const found = await requireAttempt(db, paymentAttempts.chargeId, pathParameter(request, 'charge'))
    if (found.attempt.gateway !== 'sandbox' || found.store.mode !== 'test') throw new ApiError('NOT_FOUND')
    return found
  }

  scope.get(STYLESHEET_PATH, (_request, reply) =>
    reply.header('cache-control', 'public, max-age=3600').type('text/css; charset=utf-8').send(STYLESHEET),
  )

  scope.get<PageCall>(sandboxPagePath(':charge'), async (request, reply) => {
    const found = await requireCharge(request)
    const { attempt } = found
    const locale = isLocale(request.query.lang) ? request.query.lang : attempt.locale
    const { state } = await readSandboxCharge(db, pathParameter(request, 'charge'))
    const isOver = !isOpen(attempt) || clock() >= attempt.expiresAt.getTime()
    const page = sandboxPage(found, state === 'pending' && isOver ? 'expired' : state, locale)
    return reply.headers(PAGE_HEADERS).type('text/html; charset=utf-8').send(page)
  })

  scope.post<PageCall>(sandboxPagePath(':charge'), async (request, reply) => {
    const { attempt, store } = await requireCharge(request)
    const { body } = request
    const chosen = ENDINGS.find((each) => body instanceof URLSearchParams && body.get('ending') === each)
    if (!chosen) throw new ApiError('INVALID_REQUEST')
    const ending = clock() < attempt.expiresAt.getTime() ? chosen : 'expired'
    const notice = await endSandboxCharge(db, pathParameter(request, 'charge'), ending)
    if (notice) await receiveNotice(services, { storeId: store.id, gateway: 'sandbox' }, notice)
    return reply.redirect(leavesThePage(attempt.method) ? returnPath(attempt) : request.url, 303)
  })
}
