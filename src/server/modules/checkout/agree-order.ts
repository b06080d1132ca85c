import type { Fulfilment } from '../../../domain/fulfilment/fulfilment.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { AFRESH } from '../../platform/setup-cache/setup-cache.ts'
import { checkPaymentChoice, type PaymentChoice } from '../payments/index.ts'
import type { Services } from '../services.ts'
import { arrange, type Arrangements } from './arrangements.ts'
import { type Entry, lookUpCart } from './check-cart.ts'
import type { Measure } from './distances.ts'
import type { PlacingIntent, Principal } from './intent.ts'

/** What is settled before the transaction. */
export interface Agreed extends Arrangements {
  fulfilment: Fulfilment
  choice: PaymentChoice
  entries: Entry[]
}

/** 2. Quote the delivery and the payment. Providers are slow, so no lock is held yet. */
export async function agreeOrder(
  services: Services,
  measure: Measure,
  principal: Principal,
  intent: PlacingIntent,
): Promise<Agreed> {
  const { store, customer } = principal
  const arranged = await arrange(services, measure, principal, intent)
  const { fulfilment } = arranged
  if (!fulfilment) throw new ApiError('SHIPPING_NOT_CHOSEN')
  const byStaff = intent.takenBy !== undefined
  const choice = await checkPaymentChoice(services, {
    ...intent,
    store,
    customer: customer ?? { kind: 'guest' },
    fulfilment: fulfilment.kind,
    byStaff,
  })
  if (!byStaff && fulfilment.kind !== 'table' && !customer?.phone) throw new ApiError('PHONE_REQUIRED')
  // A provider may have taken seconds, in which a dish can be marked sold out.
  const setup = arranged.distance || arranged.rate ? AFRESH : principal.setup
  return { ...arranged, fulfilment, choice, entries: await lookUpCart(services.db, intent, setup) }
}
