import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import type { FastifyReply } from 'fastify'
import { LRUCache } from 'lru-cache'
import type { Db } from '../db/database.ts'
import { writeMarkReader } from '../db/write-mark.ts'
import { askToRevalidate, etagOf } from './revalidate.ts'

/** Replies are compressed as they are asked for, where higher levels cost more time than they save. */
export const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }

const MAX_BYTES = 32_000_000

const ENCODERS = {
  br: (json: string) => brotliCompressSync(json, BROTLI),
  gzip: (json: string) => gzipSync(json),
  identity: (json: string) => Buffer.from(json),
}
type Encoding = keyof typeof ENCODERS

interface Kept {
  etag: string
  bytes: Buffer
}

/**
 * Replies that follow from the request and the database alone, kept as they were sent until anything at all is
 * written. So none is ever stale, and no change has to remember to say so.
 */
export class KeptReplies {
  readonly #readMark: () => Promise<string>
  readonly #kept = new LRUCache<string, Kept, () => Promise<Kept>>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }, key) => bytes.length + key.length,
    // Requests that find a reply being made wait for it, even if it is pushed out meanwhile.
    fetchMethod: (_key, _stale, { context: make }) => make(),
    ignoreFetchAbort: true,
  })

  constructor(db: Db) {
    this.#readMark = writeMarkReader(db)
  }

  async send(reply: FastifyReply, answer: () => Promise<unknown>): Promise<FastifyReply> {
    const { url, host, headers } = reply.request
    const encoding = encodingFor(headers['accept-encoding'])
    // Origin and host decide whether the caller is admitted.
    const key = JSON.stringify([await this.#readMark(), url, headers.origin, host, encoding])
    async function make(): Promise<Kept> {
      const json = JSON.stringify(await answer())
      return { etag: etagOf(json), bytes: ENCODERS[encoding](json) }
    }
    const { etag, bytes } = await this.#kept.forceFetch(key, { context: make })
    if (askToRevalidate(reply, etag).isFresh) return reply.status(304).send()
    if (encoding !== 'identity') reply.header('content-encoding', encoding)
    return reply.type('application/json; charset=utf-8').send(bytes)
  }
}

/** A header with weights is left to the compression plugin. */
function encodingFor(accepted = ''): Encoding {
  if (accepted.includes(';')) return 'identity'
  return /\bbr\b/.test(accepted) ? 'br' : /\bgzip\b/.test(accepted) ? 'gzip' : 'identity'
}
