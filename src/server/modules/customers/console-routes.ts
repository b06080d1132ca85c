import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'

// UNWRITTEN
export function customerConsoleRoutes(_api: Api, _services: Services): void {}
