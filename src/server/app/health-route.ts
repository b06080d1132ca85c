import type { FastifyInstance } from 'fastify'
import type { Services } from '../modules/services.ts'

export function healthRoutes(app: FastifyInstance, { db }: Services): void {
  app.get('/healthz', async (_request, reply) => {
    await db.executeSql('select 1')
    return reply.header('cache-control', 'no-store').send({ status: 'ok' })
  })
}
