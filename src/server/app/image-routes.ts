import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import { PHOTO_WIDTHS, type PhotoWidth } from '../../domain/catalog/catalog.ts'
import { loadPhoto } from '../modules/members/index.ts'
import type { Services } from '../modules/services.ts'
import { ApiError } from '../platform/http/api-error.ts'
import { IMMUTABLE, OPEN_TO_ALL } from '../platform/http/cors.ts'
import { pathParameter } from '../platform/http/path-parameter.ts'
import { loadImage } from '../platform/images/images.ts'

export function imageRoutes(app: FastifyInstance, { db }: Services): void {
  // Also makes shoppers who ask for a new width at the same moment share one resizing.
  const recent = new LRUCache<string, Buffer, { hash: string; width: PhotoWidth }>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (content) => content.length,
    ignoreFetchAbort: true,
    fetchMethod: (_file, _stale, { context }) => loadImage(db, context.hash, context.width),
  })

  app.get('/img/:file', { compress: false }, async (request, reply) => {
    const file = pathParameter(request, 'file')
    const [, hash, digits] = /^([0-9a-f]+)-(\d+)\.webp$/.exec(file) ?? []
    const width = PHOTO_WIDTHS.find((each) => String(each) === digits)
    if (!hash || !width) throw new ApiError('NOT_FOUND')
    const shared = await recent.fetch(file, { context: { hash, width } })
    // A shopper's photo has one size, and stays out of every shared cache so that deleting it is final.
    const content = shared ?? (await loadPhoto(db, hash))
    if (!content) throw new ApiError('NOT_FOUND')
    return reply
      .headers({ ...OPEN_TO_ALL, 'cache-control': shared ? IMMUTABLE : 'private, max-age=86400' })
      .type('image/webp')
      .send(content)
  })
}
