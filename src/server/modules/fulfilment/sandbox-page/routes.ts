import { eq } from 'drizzle-orm'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { isLocale, type Locale } from '../../../../domain/locale.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { OPEN_TO_ALL } from '../../../platform/http/cors.ts'
import { pathParameter } from '../../../platform/http/path-parameter.ts'
import { sendRevalidated } from '../../../platform/http/revalidate.ts'
import type { Services } from '../../services.ts'
import { rereadBooking } from '../couriers/apply-update.ts'
import { findShipment, type Shipment } from '../couriers/bookings.ts'
import { TRIP_PATH } from '../couriers/sandbox-courier.ts'
import { findTrip, positionOf, skipAhead, stopTrip, type Trip } from '../couriers/sandbox-trips.ts'
import { courierBookings } from '../couriers/tables.ts'
import { tripPage } from './page.ts'
import { SCRIPT, STYLESHEET } from './page-files.ts'

/** Any site may frame the page. In a sandboxed frame it has no origin, so even its own requests are cross-origin. */
const PAGE_HEADERS = {
  ...OPEN_TO_ALL,
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy':
    "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; form-action 'self'; img-src data:; base-uri 'none'",
}

export function sandboxDriverRoutes(app: FastifyInstance, services: Services): void {
  const actions = {
    skip: (id: string) => skipAhead(services, id),
    'no-driver': (id: string) => stopTrip(services, id, 'no_driver'),
  }

  app.get(`${TRIP_PATH}/page.css`, (_request, reply) =>
    sendRevalidated(reply.headers(OPEN_TO_ALL), 'text/css; charset=utf-8', STYLESHEET),
  )
  app.get(`${TRIP_PATH}/page.js`, (_request, reply) =>
    sendRevalidated(reply.headers(OPEN_TO_ALL), 'text/javascript; charset=utf-8', SCRIPT),
  )

  app.get(`${TRIP_PATH}/:trip`, async (request, reply) => {
    const { trip } = await requireTrip(services, request)
    const page = tripPage(trip, positionOf(services, trip), languageOf(request))
    return reply.headers(PAGE_HEADERS).type('text/html; charset=utf-8').send(page)
  })

  for (const [name, act] of Object.entries(actions)) {
    app.post(`${TRIP_PATH}/:trip/${name}`, async (request, reply) => {
      const { trip, shipment } = await requireTrip(services, request)
      await act(trip.id)
      // Where a real courier would send a webhook.
      await rereadBooking(services, shipment)
      return reply.headers(PAGE_HEADERS).redirect(`${TRIP_PATH}/${trip.id}?lang=${languageOf(request)}`, 303)
    })
  }
}

/** A store that has gone live has no sandbox, even for its earlier orders. */
async function requireTrip(
  services: Services,
  request: FastifyRequest,
): Promise<{ trip: Trip; shipment: Shipment }> {
  const id = pathParameter(request, 'trip')
  const trip = /^[\w-]+$/.test(id) ? await findTrip(services, id) : undefined
  const shipment = trip && (await findShipment(services.db, eq(courierBookings.reference, trip.reference)))
  if (!trip || shipment?.store.mode !== 'test') throw new ApiError('NOT_FOUND')
  return { trip, shipment }
}

function languageOf(request: FastifyRequest): Locale {
  const asked = URL.parse(request.url, 'http://localhost')?.searchParams.get('lang')
  return isLocale(asked) ? asked : 'en'
}
