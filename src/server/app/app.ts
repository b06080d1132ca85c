import compress from '@fastify/compress'
import cookie from '@fastify/cookie'
import cors from '@fastify/cors'
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify'
import { catalogRoutes } from '../modules/browsing/menu-routes.ts'
import { outletRoutes } from '../modules/browsing/outlet-routes.ts'
import { storeRoutes } from '../modules/browsing/store-routes.ts'
import { courierRatesRoute } from '../modules/checkout/courier-rates-route.ts'
import { checkoutRoutes } from '../modules/checkout/routes.ts'
import { courierRoutes } from '../modules/fulfilment/routes.ts'
import { Api } from '../modules/identity/api.ts'
import { customerRoutes } from '../modules/members/login-routes.ts'
import { credentialRoutes } from '../modules/members/profile/credential-routes.ts'
import { profileRoutes, profileUpdateRoute } from '../modules/members/profile/routes.ts'
import { recoveryRoutes } from '../modules/members/recovery-routes.ts'
import { registrationRoutes } from '../modules/members/registration-routes.ts'
import { realtimeRoutes } from '../modules/notifications/live/routes.ts'
import { orderRoutes } from '../modules/order-views/routes.ts'
import { paymentRoutes } from '../modules/payments/routes.ts'
import { addressRoutes } from '../modules/places/addresses/routes.ts'
import { mapRoutes } from '../modules/places/maps/routes.ts'
import { regionRoutes } from '../modules/places/regions/routes.ts'
import { pointRoutes } from '../modules/promotions/points/routes.ts'
import { voucherRoutes } from '../modules/promotions/vouchers/routes.ts'
import type { Services } from '../modules/services.ts'
import { ApiError } from '../platform/http/api-error.ts'
import { corsFor, isShopCall } from '../platform/http/cors.ts'
import { acceptOnlyJson, MAX_BODY_BYTES } from '../platform/http/json-body.ts'
import { BROTLI } from '../platform/http/kept-replies.ts'
import { parseQueryString } from '../platform/http/query-string.ts'
import { sendError } from '../platform/http/send-error.ts'
import { warnOfUntrustedProxy } from '../platform/http/untrusted-proxy.ts'
import { consoleRoutes } from './console-routes.ts'
import { healthRoutes } from './health-route.ts'
import { imageRoutes } from './image-routes.ts'
import { builtFileRoutes } from './pages/built-files.ts'
import { firstScreenRoutes } from './pages/first-screen.ts'
import { hostedPageRoutes } from './pages/hosted-routes.ts'
import { cardRoutes } from './pages/share-cards.ts'
import { orderPaymentRoutes } from '../modules/order-views/payment-routes.ts'
import { hookRoutes } from './hook-routes.ts'

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = createFastify(services)
  acceptOnlyJson(app)
  warnOfUntrustedProxy(app)
  await app.register(cors, { delegator: corsFor })
  await app.register(cookie)
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    brotliOptions: BROTLI,
    globalDecompression: false,
  })

  const api = new Api(app, services)
  storeRoutes(api, services)
  outletRoutes(api, services)
  catalogRoutes(api, services)
  customerRoutes(api, services)
  registrationRoutes(api, services)
  recoveryRoutes(api, services)
  credentialRoutes(api, services)
  profileRoutes(api, services)
  await profileUpdateRoute(app, services)
  addressRoutes(api, services)
  regionRoutes(api)
  mapRoutes(api, services)
  checkoutRoutes(api, services)
  voucherRoutes(api, services)
  pointRoutes(api, services)
  orderRoutes(api, services)
  orderPaymentRoutes(api, services)
  await paymentRoutes(app, api, services)
  courierRatesRoute(api, services)
  await hookRoutes(app, services)
  await courierRoutes(app, api, services)
  await realtimeRoutes(app, api, services)
  await consoleRoutes(app, api, services)
  firstScreenRoutes(api)

  healthRoutes(app, services)
  imageRoutes(app, services)
  cardRoutes(app, services)
  await builtFileRoutes(app, services)
  await hostedPageRoutes(app, services)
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
  app.addHook('onRequest', async (request, reply) => {
    if (!config.trustsForwardedHost) delete request.headers['x-forwarded-host']
    reply.header('x-content-type-options', 'nosniff')
    // Not for subdomains: those of a merchant's domain are not ours to bind.
    if (request.protocol === 'https' || config.publicUrl?.startsWith('https:'))
      reply.header('strict-transport-security', 'max-age=31536000')
  })
  // The route's pattern, never the address: that may hold a tracking token or a shopper's location.
  app.addHook('onResponse', async ({ method, routeOptions, log: requestLog }, reply) => {
    const ms = Math.round(reply.elapsedTime)
    requestLog.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request')
  })
  return app
}
