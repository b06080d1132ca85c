import type { FastifyReply } from 'fastify'
import { sha256 } from '../secrets/tokens.ts'

/** Weak, because it stands for the same reply in any compression. */
export function etagOf(body: string): string {
  return `W/"${sha256(body).slice(0, 27)}"`
}

/** Lets a cache keep the reply, but makes it ask each time, so stock and hours are never stale. */
export function askToRevalidate(reply: FastifyReply, etag: string): { isFresh: boolean } {
  const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ')
  reply.headers({ etag, vary, 'cache-control': 'no-cache' })
  return { isFresh: reply.request.headers['if-none-match']?.includes(etag.slice(2)) ?? false }
}

export function sendRevalidated(reply: FastifyReply, contentType: string, body: string): FastifyReply {
  const { isFresh } = askToRevalidate(reply, etagOf(body))
  return isFresh ? reply.status(304).send() : reply.type(contentType).send(body)
}
