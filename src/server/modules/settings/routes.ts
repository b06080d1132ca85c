import type { FastifyInstance } from 'fastify'
import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'

// UNWRITTEN
export async function settingsRoutes(_app: FastifyInstance, _api: Api, _services: Services): Promise<void> {}
