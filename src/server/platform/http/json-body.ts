import type { FastifyInstance } from 'fastify'
import { parseJson } from '../../../contract/parse-json.ts'
import { ApiError } from './api-error.ts'
import { limitLargeBodies } from './large-bodies.ts'
import { busy } from './queue.ts'

export const MAX_BODY_BYTES = 256 * 1024
const MAX_DEPTH = 16

/** JSON is the only kind of body, and an empty one counts as none. */
export function acceptOnlyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error')
  const hasRoomFor = limitLargeBodies(app)
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined)
    if (!hasRoomFor(request, text)) return done(busy())
    void parse(request, text, (error, body: unknown) => {
      if (error) return done(error)
      if (!isDeeperThan(MAX_DEPTH, body)) return done(null, parseJson(text))
      done(
        new ApiError('INVALID_REQUEST', {
          en: `The body is nested more than ${MAX_DEPTH} levels deep.`,
          id: `Isi permintaan bertingkat lebih dari ${MAX_DEPTH} lapis.`,
        }),
      )
    })
  })
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child))
}
