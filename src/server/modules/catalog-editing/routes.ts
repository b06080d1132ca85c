import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'

// UNWRITTEN
export function catalogEditingRoutes(_api: Api, _services: Services): void {}
