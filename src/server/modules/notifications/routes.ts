import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { realtimeRoutes } from './live/routes.ts'
import { pushRoutes } from './push/routes.ts'

export async function notificationRoutes(api: Api, services: Services): Promise<void> {
  pushRoutes(api, services)
  await realtimeRoutes(api, services)
}
