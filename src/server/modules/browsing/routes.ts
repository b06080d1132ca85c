import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { menuRoutes } from './menu-routes.ts'
import { outletRoutes } from './outlet-routes.ts'
import { storeRoutes } from './store-routes.ts'

export function browsingRoutes(api: Api, services: Services): void {
  storeRoutes(api, services)
  outletRoutes(api, services)
  menuRoutes(api, services)
}
