import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { addonRoutes } from './addon-routes.ts'
import { brandRoutes } from './brand-routes.ts'
import { comboRoutes } from './combo-routes.ts'
import { groupRoutes } from './group-routes.ts'
import { nameRoutes } from './name-routes.ts'
import { productRoutes } from './product-routes.ts'
import { soldOutRoute } from './sold-out-route.ts'

export function catalogEditingRoutes(api: Api, services: Services): void {
  productRoutes(api, services)
  comboRoutes(api, services)
  addonRoutes(api, services)
  groupRoutes(api, services)
  brandRoutes(api, services)
  nameRoutes(api, services)
  soldOutRoute(api, services)
}
