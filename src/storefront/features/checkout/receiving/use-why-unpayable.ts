import { cashRefusal, NO_CASH } from '../../../../domain/fulfilment/cash.ts'
import { isCash } from '../../../../domain/payments/settlement.ts'
import type { Checkout } from '../../../entities/checkout/use-checkout.ts'
import { paymentModesQuery } from '../../../entities/order/payment-methods.ts'
import { useApi, useTranslate, useView } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'

interface Unpayable {
  pickUp?: string
  /** The outlet's own. */
  delivery?: string
}

/** Why this shopper would have no way to pay, to be said before they give a name or an address. */
export function useWhyUnpayable({ request, isMember }: Checkout): Unpayable {
  const t = useTranslate()
  const modes = useQuery(paymentModesQuery(useApi(), useView().locale, request.outlet)).data
  if (!modes || modes.some(({ code }) => !isCash(code))) return {}
  const rules = modes[0]?.cashFor ?? NO_CASH
  const pickUp = cashRefusal(rules, { fulfilment: 'pick_up', isMember })
  const delivery = cashRefusal(rules, { fulfilment: 'store', isMember })
  const forMembers = rules.delivery === 'members'
  const deliveryText = t(forMembers ? 'shipping.cash_for_members' : 'shipping.cash_not_on_delivery')
  if (!pickUp) return delivery ? { delivery: `${deliveryText} ${t('shipping.or_pick_up')}` } : {}
  return {
    pickUp: t(rules.counter === 'members' ? 'shipping.pick_up_for_members' : 'shipping.pick_up_unpayable'),
    delivery: delivery ? deliveryText : undefined,
  }
}
