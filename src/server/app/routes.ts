import type { FastifyInstance } from 'fastify'
import { boardRoutes } from '../modules/board/routes.ts'
import { browsingRoutes } from '../modules/browsing/routes.ts'
import { catalogFileRoutes } from '../modules/catalog-files/routes.ts'
import { catalogEditingRoutes } from '../modules/catalog/editing/routes.ts'
import { checkoutRoutes } from '../modules/checkout/routes.ts'
import { fulfilmentRoutes } from '../modules/fulfilment/routes.ts'
import { Api } from '../modules/identity/api.ts'
import { identityRoutes } from '../modules/identity/routes.ts'
import { inventoryRoutes } from '../modules/inventory/routes.ts'
import { memberRoutes } from '../modules/members/routes.ts'
import { notificationRoutes } from '../modules/notifications/routes.ts'
import { orderRoutes } from '../modules/order-views/routes.ts'
import { paymentRoutes } from '../modules/payments/routes.ts'
import { placeRoutes } from '../modules/places/routes.ts'
import { promotionRoutes } from '../modules/promotions/routes.ts'
import { reportRoutes } from '../modules/reports/routes.ts'
import type { Services } from '../modules/services.ts'
import { settingsRoutes } from '../modules/settings/routes.ts'
import { healthRoutes } from './health-route.ts'
import { hookRoutes } from './hook-routes.ts'
import { imageRoutes } from './image-routes.ts'
import { builtFileRoutes } from './pages/built-files.ts'
import { firstScreenRoutes } from './pages/first-screen.ts'
import { hostedPageRoutes } from './pages/hosted-routes.ts'
import { previewRoute } from './pages/preview-route.ts'
import { cardRoutes } from './pages/share-cards.ts'

const MODULE_ROUTES = [
  identityRoutes,
  placeRoutes,
  catalogEditingRoutes,
  inventoryRoutes,
  promotionRoutes,
  paymentRoutes,
  fulfilmentRoutes,
  browsingRoutes,
  orderRoutes,
  notificationRoutes,
  checkoutRoutes,
  boardRoutes,
  memberRoutes,
  catalogFileRoutes,
  reportRoutes,
  settingsRoutes,
]

export async function registerRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const api = new Api(app, services)
  for (const register of MODULE_ROUTES) await register(api, services)

  firstScreenRoutes(api)
  await hookRoutes(app, services)
  healthRoutes(app, services)
  imageRoutes(app, services)
  cardRoutes(app, services)
  previewRoute(app, services)
  await builtFileRoutes(app, services)
  await hostedPageRoutes(app, services)
}
