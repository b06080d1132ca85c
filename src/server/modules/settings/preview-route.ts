import type { FastifyInstance } from 'fastify'
import { escapeHtml } from '../../escape-html.ts'
import { pathParameter } from '../../http/api.ts'
import type { Services } from '../../services.ts'
import { STYLESHEET_PATH } from '../pages/hosted-page.ts'
import { requireStore } from '../stores/stores.ts'

/** An empty site with the store's script, which the snippet builder frames and fills with elements. */
export function previewRoute(app: FastifyInstance, { db }: Services): void {
  app.get('/console/preview/:store', async (request, reply) => {
    const { name, urlId } = await requireStore(db, pathParameter(request, 'store'))
    const headers = { 'cache-control': 'no-cache', 'content-security-policy': "frame-ancestors 'self'" }
    return reply.headers(headers).type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="robots" content="noindex">
<title>${escapeHtml(name)}</title>
<script src="/etalase.js" data-store="${escapeHtml(urlId)}" async></script>
<link rel="stylesheet" href="${STYLESHEET_PATH}">
</head>
<body></body>
</html>
`)
  })
}
