import compress from '@fastify/compress'
import cookie from '@fastify/cookie'
import cors from '@fastify/cors'
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify'
import type { Services } from '../modules/services.ts'
import { ApiError } from '../platform/http/api-error.ts'
import { corsFor, isShopCall } from '../platform/http/cors.ts'
import { acceptOnlyJson, MAX_BODY_BYTES } from '../platform/http/json-body.ts'
import { BROTLI } from '../platform/http/kept-replies.ts'
import { parseQueryString } from '../platform/http/query-string.ts'
import { sendError } from '../platform/http/send-error.ts'
import { warnOfUntrustedProxy } from '../platform/http/untrusted-proxy.ts'
import { shareRequests } from '../platform/http/share-requests.ts'
import { registerRoutes } from './routes.ts'

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = createFastify(services)
  acceptOnlyJson(app)
  warnOfUntrustedProxy(app)
  shareRequests(app)
  await app.register(cors, { delegator: corsFor })
  await app.register(cookie)
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    brotliOptions: BROTLI,
    globalDecompression: false,
  })

  await registerRoutes(app, services)
  return app
}

function createFastify({ config, log }: Services): FastifyInstance {
  const app = fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    trustProxy: config.trustedProxies ?? false,
    // A request that arrives on an open connection during shutdown is answered, not refused outside the envelope.
    return503OnClosing: false,
    // The longest parameter is a place's id, which may spell out a whole address.
    routerOptions: { querystringParser: parseQueryString, maxParamLength: 1000 },
    // These come before any hook, the one for CORS included.
    frameworkErrors: (error, request, reply) => {
      if (isShopCall(request)) reply.header('access-control-allow-origin', '*')
      sendError(error, request, reply)
    },
  })
  app.setErrorHandler(sendError)
  app.setNotFoundHandler((request, reply) => sendError(new ApiError('NOT_FOUND'), request, reply))
  app.addHook('onRequest', (request, reply, done) => {
    if (!config.trustsForwardedHost) delete request.headers['x-forwarded-host']
    reply.header('x-content-type-options', 'nosniff')
    // Not for subdomains: those of a merchant's domain are not ours to bind.
    if (request.protocol === 'https' || config.publicUrl?.startsWith('https:'))
      reply.header('strict-transport-security', 'max-age=31536000')
    done()
  })
  // The route's pattern, never the address: that may hold a tracking token or a shopper's location.
  app.addHook('onResponse', ({ method, routeOptions, log: requestLog }, reply, done) => {
    const ms = Math.round(reply.elapsedTime)
    requestLog.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request')
    done()
  })
  return app
}
