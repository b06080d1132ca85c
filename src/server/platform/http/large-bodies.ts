import { finished } from 'node:stream'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { busy } from './queue.ts'

/** An ordinary cart or form is smaller, and is never turned away. */
const LARGE_BYTES = 16 * 1024
const MAX_ARRIVING = 200
/** Fewer, as parsed JSON can take twenty times its size. */
const MAX_PARSED = 16

/** Bounds what large JSON bodies hold together. Returns the check to make before one is parsed. */
export function limitLargeBodies(app: FastifyInstance): (request: FastifyRequest, text: string) => boolean {
  const arriving = new Set<FastifyRequest>()
  const parsed = new Set<FastifyRequest>()

  app.addHook('preParsing', (request, reply, _body, done) => {
    const { 'content-type': type, 'content-length': length, 'transfer-encoding': chunked } = request.headers
    if (type?.startsWith('multipart/') || !(chunked || Number(length) > LARGE_BYTES)) return done()
    if (arriving.size >= MAX_ARRIVING) return done(busy())
    arriving.add(request)
    finished(reply.raw, () => {
      arriving.delete(request)
      parsed.delete(request)
    })
    done()
  })

  return (request, text) => {
    if (!arriving.delete(request) || text.length <= LARGE_BYTES) return true
    if (parsed.size >= MAX_PARSED) return false
    parsed.add(request)
    return true
  }
}
