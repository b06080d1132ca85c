import type { FastifyInstance } from 'fastify'
import type { Api } from './http/api.ts'
import { activityRoutes } from './modules/activity/routes.ts'
import { catalogEditingRoutes } from './modules/catalog-editing/routes.ts'
import { catalogFileRoutes } from './modules/catalog-files/routes.ts'
import { testCodeRoutes } from './modules/codes/test-codes.ts'
import { courierConsoleRoutes } from './modules/couriers/console-routes.ts'
import { customerConsoleRoutes } from './modules/customers/console-routes.ts'
import { uploadRoute } from './modules/images/upload-route.ts'
import { boardRoutes } from './modules/orders/board-routes.ts'
import { outletConsoleRoutes } from './modules/outlets/console-routes.ts'
import { saleRoutes } from './modules/outlets/sale-routes.ts'
import { pointConsoleRoutes } from './modules/points/console-routes.ts'
import { pushRoutes } from './modules/push/routes.ts'
import { reportRoutes } from './modules/reports/routes.ts'
import { paymentMethodRoutes } from './modules/payment-methods/routes.ts'
import { settingsRoutes } from './modules/settings/routes.ts'
import { accountRoutes } from './modules/staff/account-routes.ts'
import { staffRoutes } from './modules/staff/routes.ts'
import { teamRoutes } from './modules/staff/team-routes.ts'
import { unpaidOrderRoutes } from './modules/unpaid-orders/routes.ts'
import { voucherConsoleRoutes } from './modules/vouchers/console-routes.ts'
import type { Services } from './services.ts'

export async function consoleRoutes(app: FastifyInstance, api: Api, services: Services): Promise<void> {
  staffRoutes(api, services)
  accountRoutes(api, services)
  teamRoutes(api, services)
  activityRoutes(api, services)
  boardRoutes(api, services)
  testCodeRoutes(api, services)
  unpaidOrderRoutes(api, services)
  pushRoutes(api, services)
  reportRoutes(api, services)
  catalogEditingRoutes(api, services)
  await catalogFileRoutes(app, api, services)
  await uploadRoute(app, services)
  outletConsoleRoutes(api, services)
  courierConsoleRoutes(api, services)
  saleRoutes(api, services)
  voucherConsoleRoutes(api, services)
  pointConsoleRoutes(api, services)
  customerConsoleRoutes(api, services)
  settingsRoutes(app, api, services)
  paymentMethodRoutes(api, services)
}
