import type { FastifyInstance } from 'fastify'
import { boardRoutes } from '../modules/board/routes.ts'
import { unpaidOrderRoutes } from '../modules/board/unpaid-routes.ts'
import { catalogFileRoutes } from '../modules/catalog-files/routes.ts'
import { catalogEditingRoutes } from '../modules/catalog/editing/routes.ts'
import { courierConsoleRoutes } from '../modules/fulfilment/couriers/console-routes.ts'
import type { Api } from '../modules/identity/api.ts'
import { testCodeRoutes } from '../modules/identity/codes/test-codes.ts'
import { accountRoutes } from '../modules/identity/console/account-routes.ts'
import { activityRoutes } from '../modules/identity/console/activity-routes.ts'
import { customerTypeRoutes } from '../modules/identity/console/customer-type-routes.ts'
import { signInRoutes } from '../modules/identity/console/sign-in-routes.ts'
import { teamRoutes } from '../modules/identity/console/team-routes.ts'
import { productFormRoutes } from '../modules/inventory/product-form.ts'
import { stockRoutes } from '../modules/inventory/stock-routes.ts'
import { pushRoutes } from '../modules/notifications/push/routes.ts'
import { paymentMethodRoutes } from '../modules/payments/methods/routes.ts'
import { saleRoutes } from '../modules/promotions/sale-routes.ts'
import { voucherConsoleRoutes } from '../modules/promotions/vouchers/console-routes.ts'
import { directoryRoutes } from '../modules/reports/customers/routes.ts'
import { reportRoutes } from '../modules/reports/routes.ts'
import type { Services } from '../modules/services.ts'
import { memberSettingsRoutes } from '../modules/settings/member-routes.ts'
import { outletConsoleRoutes } from '../modules/settings/outlets/console-routes.ts'
import { settingsRoutes } from '../modules/settings/routes.ts'
import { uploadRoute } from '../modules/settings/upload-route.ts'
import { refundRoutes } from '../modules/board/refunds/refund-routes.ts'
import { previewRoute } from './pages/preview-route.ts'

export async function consoleRoutes(app: FastifyInstance, api: Api, services: Services): Promise<void> {
  signInRoutes(api, services)
  accountRoutes(api, services)
  teamRoutes(api, services)
  activityRoutes(api, services)
  boardRoutes(api, services)
  refundRoutes(api, services)
  testCodeRoutes(api, services)
  unpaidOrderRoutes(api, services)
  pushRoutes(api, services)
  reportRoutes(api, services)
  catalogEditingRoutes(api, services)
  productFormRoutes(api, services)
  stockRoutes(api, services)
  await catalogFileRoutes(app, api, services)
  await uploadRoute(app, services)
  outletConsoleRoutes(api, services)
  courierConsoleRoutes(api, services)
  saleRoutes(api, services)
  voucherConsoleRoutes(api, services)
  memberSettingsRoutes(api, services)
  directoryRoutes(api, services)
  customerTypeRoutes(api, services)
  settingsRoutes(api, services)
  previewRoute(app, services)
  paymentMethodRoutes(api, services)
}
