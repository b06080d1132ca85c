import type { FastifyInstance } from 'fastify'
import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'
import { previewRoute } from './preview-route.ts'
import { setupRoutes } from './setup-routes.ts'
import { siteRoutes } from './site-routes.ts'

export function settingsRoutes(app: FastifyInstance, api: Api, services: Services): void {
  setupRoutes(api, services)
  siteRoutes(api, services)
  previewRoute(app, services)
}
