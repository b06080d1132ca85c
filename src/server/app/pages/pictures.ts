import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import sharp from 'sharp'
import { PHOTO_WIDTHS } from '../../../domain/catalog/catalog.ts'
import { loadPhoto } from '../../modules/members/index.ts'
import type { Services } from '../../modules/services.ts'
import type { Store } from '../../modules/stores/index.ts'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { IMMUTABLE, OPEN_TO_ALL } from '../../platform/http/cors.ts'
import { pathParameter } from '../../platform/http/path-parameter.ts'
import { loadImage } from '../../platform/images/images.ts'
import { drawings } from '../../platform/images/queues.ts'

/** Squares for link previews and home screens, which cannot all read WebP. `fill` is the share that a logo takes. */
export const CARDS = {
  'photo.jpg': { size: 720, fill: null },
  'logo.jpg': { size: 720, fill: 1 },
  'icon-96.png': { size: 96, fill: 1 },
  'icon-180.png': { size: 180, fill: 1 },
  'icon-192.png': { size: 192, fill: 1 },
  'icon-512.png': { size: 512, fill: 1 },
  // A launcher may cut away all but the middle circle.
  'maskable-512.png': { size: 512, fill: 0.625 },
}
export type Card = keyof typeof CARDS

const isCard = (name: string): name is Card => Object.hasOwn(CARDS, name)

/** `source` is an image's hash, or what `emblemOf` returns. */
export const cardPath = (source: string, card: Card): string => `/img/${source}/${card}`

/** The store's logo, else a shop front in its colour. */
export function emblemOf({ logo, primaryColor }: Store): string {
  return logo ?? `color-${primaryColor.slice(1).toLowerCase()}`
}

export function pictureRoutes(app: FastifyInstance, { db }: Services): void {
  const photos = pictureCache(32)
  const cards = pictureCache(8)

  app.get('/img/:file', { compress: false }, async (request, reply) => {
    const file = pathParameter(request, 'file')
    const [, hash, digits] = /^([0-9a-f]+)-(\d+)\.webp$/.exec(file) ?? []
    const width = PHOTO_WIDTHS.find((each) => String(each) === digits)
    if (!hash || !width) throw new ApiError('NOT_FOUND')
    const shared = await photos.fetch(file, { context: () => loadImage(db, hash, width) })
    // A shopper's photo has one size, and stays out of every shared cache so that deleting it is final.
    const content = shared ?? (await loadPhoto(db, hash))
    if (!content) throw new ApiError('NOT_FOUND')
    return reply
      .headers({ ...OPEN_TO_ALL, 'cache-control': shared ? IMMUTABLE : 'private, max-age=86400' })
      .type('image/webp')
      .send(content)
  })

  app.get('/img/:source/:card', { compress: false }, async (request, reply) => {
    const [source, card] = [pathParameter(request, 'source'), pathParameter(request, 'card')]
    if (!/^(color-[\da-f]{6}|[\da-f]+)$/.test(source) || !isCard(card)) throw new ApiError('NOT_FOUND')
    const context = (): Promise<Buffer | undefined> => drawings(() => drawCard(db, source, card))
    const content = await cards.fetch(cardPath(source, card), { context })
    if (!content) throw new ApiError('NOT_FOUND')
    return reply
      .headers({ ...OPEN_TO_ALL, 'cache-control': IMMUTABLE })
      .type(card.endsWith('.jpg') ? 'image/jpeg' : 'image/png')
      .send(content)
  })
}

/** Requests for a picture that is being made wait for it, and do not make it again. */
function pictureCache(megabytes: number): LRUCache<string, Buffer, () => Promise<Buffer | undefined>> {
  return new LRUCache({
    maxSize: megabytes * 1024 * 1024,
    sizeCalculation: (content) => content.length,
    ignoreFetchAbort: true,
    fetchMethod: (_path, _stale, { context: make }) => make(),
  })
}

async function drawCard(db: Db, source: string, card: Card): Promise<Buffer | undefined> {
  const color = /^color-(.+)/.exec(source)?.[1]
  if (color) return draw(shopFront(`#${color}`), card, `#${color}`)
  const picture = await loadImage(db, source, 960)
  return picture && draw(picture, card, '#fff')
}

function draw(picture: Buffer, card: Card, background: string): Promise<Buffer> {
  const { size, fill } = CARDS[card]
  const margin = (size * (1 - (fill ?? 1))) / 2
  const square = sharp(picture)
    .resize(size - 2 * margin, size - 2 * margin, { fit: fill ? 'contain' : 'cover', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .flatten({ background })
  return (card.endsWith('.jpg') ? square.jpeg({ quality: 72 }) : square.png()).toBuffer()
}

/** Shapes only, since a server may have no fonts. */
function shopFront(color: string): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="720" height="720" viewBox="0 0 36 36">
<rect width="36" height="36" fill="${color}"/>
<path fill="none" stroke="#fff" stroke-width="1.7" stroke-linejoin="round"
 d="M11 9h14l2 6a3 3 0 0 1-6 0a3 3 0 0 1-6 0a3 3 0 0 1-6 0zM11 18v9h14v-9M16 27v-5h4v5"/>
</svg>`)
}
