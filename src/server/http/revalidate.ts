import type { FastifyReply } from 'fastify'
import { sha256 } from '../tokens.ts'

/** Lets a cache keep the reply, but makes it ask each time, so stock and hours are never stale. */
export function sendRevalidated(reply: FastifyReply, contentType: string, body: string): FastifyReply {
  // Weak, because it stands for the same reply in any compression.
  const etag = `W/"${sha256(body).slice(0, 27)}"`
  const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ')
  reply.headers({ etag, vary, 'cache-control': 'no-cache' })
  const isFresh = reply.request.headers['if-none-match']?.includes(etag.slice(2))
  return isFresh ? reply.status(304).send() : reply.type(contentType).send(body)
}
