import type { FastifyInstance } from 'fastify'
import { toBuffer } from 'qrcode'
import { ApiError } from '../../platform/http/api-error.ts'
import { OPEN_TO_ALL } from '../../platform/http/cors.ts'
import { pathParameter } from '../../platform/http/path-parameter.ts'
import { drawings } from '../../platform/images/queues.ts'
import type { Services } from '../services.ts'
import { isOpen, requireAttempt } from './records.ts'
import { paymentAttempts } from './tables.ts'

export function qrRoute(app: FastifyInstance, { db }: Services): void {
  app.get<{ Querystring: { download?: string } }>('/pay/qr/:token.png', async (request, reply) => {
    const { attempt } = await requireAttempt(db, paymentAttempts.token, pathParameter(request, 'token'))
    const isDownload = request.query.download === '1'
    const { qrString } = attempt
    // A dead code is still drawn, for the screen to grey out, but is not handed over to be paid.
    if (!qrString || (isDownload && !isOpen(attempt))) throw new ApiError('NOT_FOUND')
    const picture = await drawings(() => toBuffer(qrString, { scale: 10 }))
    if (isDownload) reply.header('content-disposition', 'attachment; filename="QRIS.png"')
    return reply
      .headers({ ...OPEN_TO_ALL, 'cache-control': isDownload ? 'no-store' : 'private, max-age=3600' })
      .type('image/png')
      .send(picture)
  })
}
