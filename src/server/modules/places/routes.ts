import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { addressRoutes } from './addresses/routes.ts'
import { mapRoutes } from './maps/routes.ts'
import { regionRoutes } from './regions/routes.ts'

export function placeRoutes(api: Api, services: Services): void {
  addressRoutes(api, services)
  regionRoutes(api)
  mapRoutes(api, services)
}
