import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { productFormRoutes } from './product-form.ts'
import { stockRoutes } from './stock-routes.ts'

export function inventoryRoutes(api: Api, services: Services): void {
  productFormRoutes(api, services)
  stockRoutes(api, services)
}
