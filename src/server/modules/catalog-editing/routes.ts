import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'
import { nameRoutes } from './name-routes.ts'

export function catalogEditingRoutes(api: Api, services: Services): void {
  nameRoutes(api, services)
}
