import { getCourierTerms } from '../../../contract/shop/couriers.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { courierConsoleRoutes } from './couriers/console-routes.ts'
import { courierOf } from './couriers/store-courier.ts'
import { sandboxDriverRoutes } from './sandbox-page/routes.ts'

export async function fulfilmentRoutes(api: Api, services: Services): Promise<void> {
  courierConsoleRoutes(api, services)

  api.shop(
    getCourierTerms,
    async ({ store, body: { courier_id: courierId, courier_type: kind }, locale }) => {
      const group = kind === 'Trucking' ? 'Cargo' : kind === 'Economy' ? 'Regular' : kind
      const terms = (await courierOf(services, store))?.terms(courierId, group) ?? []
      if (terms.length === 0) throw new ApiError('TERMS_NOT_FOUND')
      return { data: { term: terms.map((term) => term[locale]).join('\n') } }
    },
  )

  await api.app.register(async (scope) => {
    // A sandbox button's form has no body worth reading.
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))
    sandboxDriverRoutes(scope, services)
  })
}
