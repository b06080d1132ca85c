import { eq } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import { is, type } from 'superstruct'
import { ApiError } from '../../../platform/http/api-error.ts'
import { matchesSecret } from '../../../platform/secrets/tokens.ts'
import { BiteshipId } from '../../../providers/biteship/updates.ts'
import { pathParameter } from '../../identity/api.ts'
import type { Services } from '../../services.ts'
import { readProviderKeys } from '../../stores/provider-keys/provider-keys.ts'
import { requireStore } from '../../stores/stores.ts'
import { rereadBooking } from './apply-update.ts'
import { findShipment } from './bookings.ts'
import { courierBookings } from './tables.ts'

/** The merchant enters this name, and the secret, in Biteship's dashboard. */
const SECRET_HEADER = 'x-webhook-secret'

const AboutOrder = type({ order_id: BiteshipId })

/** Webhooks carry no time or sequence, so nothing in one is believed: it only prompts a read of the booking. */
export function webhookRoute(app: FastifyInstance, services: Services): void {
  app.post('/hooks/biteship/:store', async (request) => {
    const { body, headers } = request
    const store = await requireStore(services.db, pathParameter(request, 'store'))
    // The dashboard tries the address with an empty request before it saves it.
    if (Object.keys(body ?? {}).length === 0) return { ok: true }

    const keys = (await readProviderKeys(services, store.id)).biteship
    if (!keys || !matchesSecret(headers[SECRET_HEADER], keys.webhook_secret)) throw new ApiError('FORBIDDEN')
    if (is(body, AboutOrder)) {
      const which = eq(courierBookings.providerId, body.order_id)
      const shipment = await findShipment(services.db, which, store.id)
      if (shipment) await rereadBooking(services, shipment)
    }
    return { ok: true }
  })
}
