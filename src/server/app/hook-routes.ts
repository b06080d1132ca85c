import type { FastifyInstance, FastifyRequest } from 'fastify'
import { receiveBookingNotice } from '../modules/fulfilment/index.ts'
import { mayUseGateway, receiveNotice } from '../modules/payments/index.ts'
import type { Services } from '../modules/services.ts'
import { readProviderKeys, requireStore } from '../modules/stores/index.ts'
import { ApiError } from '../platform/http/api-error.ts'
import { pathParameter } from '../platform/http/path-parameter.ts'
import type { Hook } from '../providers/provider.ts'
import { isGateway, PROVIDER_IDS, type ProviderId, PROVIDERS } from '../providers/registry.ts'

/** `/hooks/{provider}/{store}`, for each provider that declares a hook. */
export async function hookRoutes(app: FastifyInstance, services: Services): Promise<void> {
  for (const id of PROVIDER_IDS) {
    const { hook } = PROVIDERS[id]
    if (!hook) continue
    await app.register(async (scope) => {
      // A ping may come with any content type, and has no body worth reading.
      if (hook.isPing)
        scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))
      scope.post(`/hooks/${id}/:store`, (request) => receive(services, id, hook, request))
    })
  }
}

async function receive(
  services: Services,
  id: ProviderId,
  hook: Hook<unknown>,
  request: FastifyRequest,
): Promise<object> {
  const store = await requireStore(services.db, pathParameter(request, 'store'))
  if (hook.isPing?.(request.body)) return hook.reply

  const keys = await readProviderKeys(services, store.id)
  const isOn = isGateway(id) ? mayUseGateway(services, store, keys, id) : keys[id] !== undefined
  if (!isOn || !hook.isGenuine(request, keys[id])) throw new ApiError('FORBIDDEN')

  const notice = hook.parse(request.body)
  if (notice?.about === 'booking') await receiveBookingNotice(services, store.id, notice)
  else if (notice && isGateway(id)) await receiveNotice(services, { storeId: store.id, gateway: id }, notice)
  return hook.reply
}
