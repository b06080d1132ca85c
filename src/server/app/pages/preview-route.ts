import type { FastifyInstance } from 'fastify'
import type { Services } from '../../modules/services.ts'
import { requireStore } from '../../modules/stores/index.ts'
import { pathParameter } from '../../platform/http/path-parameter.ts'
import { escapeHtml } from '../../platform/text/escape-html.ts'
import { shopPolicy } from './policies.ts'
import { BARE_STYLESHEET_PATH } from './stylesheet.ts'

/** An empty site with the store's script, which the snippet builder frames and fills with elements. */
export function previewRoute(app: FastifyInstance, services: Services): void {
  app.get('/console/preview/:store', async (request, reply) => {
    const store = await requireStore(services.db, pathParameter(request, 'store'))
    const { policy, nonceCarrier } = await shopPolicy(services, store, request)
    const headers = {
      'cache-control': 'no-cache',
      'content-security-policy': `${policy}; frame-ancestors 'self'`,
      'referrer-policy': 'strict-origin',
    }
    return reply.headers(headers).type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="robots" content="noindex">
<title>${escapeHtml(store.name)}</title>
<script src="/etalase.js" data-store="${escapeHtml(store.urlId)}" async></script>
<link rel="stylesheet" href="${BARE_STYLESHEET_PATH}">${nonceCarrier}
</head>
<body></body>
</html>
`)
  })
}
