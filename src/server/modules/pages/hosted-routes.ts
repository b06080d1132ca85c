import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { pathParameter } from '../../http/api.ts'
import { ApiError } from '../../http/api-error.ts'
import { sendRevalidated } from '../../http/revalidate.ts'
import { createView } from '../../http/view.ts'
import type { Services } from '../../services.ts'
import { findSoleStore, findStore, findStoreByDomain, type Store, storeNotFound } from '../stores/stores.ts'
import { hostedPage, notFoundPage, STYLESHEET, STYLESHEET_PATH } from './hosted-page.ts'

const HTML = 'text/html; charset=utf-8'
/** The server's own paths, and files such as `/robots.txt`, which a shop's page must not answer for. */
const RESERVED = /^(api|assets|console|img|s|hooks|pay|sandbox|live)(\/|$)|^[^/]*\.[^/]*$|^\.well-known\//

export function hostedPageRoutes(app: FastifyInstance, { db, config, clock }: Services): void {
  function sendPage(reply: FastifyReply, store: Store, base: string): FastifyReply {
    const icon = createView('en', store.currency, config.publicUrl, clock()).imageOrNull(store.logo, 160)
    // The address may hold a tracking token.
    reply.header('referrer-policy', 'strict-origin')
    return sendRevalidated(reply, HTML, hostedPage(store, base, pathParameter(reply.request, '*'), icon))
  }

  app.get(STYLESHEET_PATH, (_request, reply) =>
    reply.header('cache-control', 'public, max-age=3600').type('text/css; charset=utf-8').send(STYLESHEET),
  )

  app.get('/s/:store', (request, reply) =>
    reply.redirect(`/s/${encodeURIComponent(pathParameter(request, 'store'))}/${searchOf(request)}`, 308),
  )

  app.get('/s/:store/*', async (request, reply) => {
    const urlId = pathParameter(request, 'store')
    const store = await findStore(db, urlId)
    return store ? sendPage(reply, store, `/s/${urlId}`) : sendNotFound(reply, storeNotFound(urlId).message)
  })

  app.get('/*', async (request, reply) => {
    const path = pathParameter(request, '*')
    if (RESERVED.test(path)) throw new ApiError('NOT_FOUND')
    const store = await findStoreByDomain(db, request.host)
    if (store) return sendPage(reply, store, '/')
    const sole = path === '' ? await findSoleStore(db) : undefined
    if (sole) return reply.redirect(`/s/${sole.urlId}/${searchOf(request)}`)
    return sendNotFound(reply, `There is no store at this address on ${request.hostname}.`)
  })
}

function sendNotFound(reply: FastifyReply, sentence: string): FastifyReply {
  return reply.status(404).header('cache-control', 'no-store').type(HTML).send(notFoundPage(sentence))
}

function searchOf(request: FastifyRequest): string {
  return URL.parse(request.url, 'http://localhost')?.search ?? ''
}
