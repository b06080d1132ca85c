import { cashRefusal } from '../../../../domain/fulfilment/cash.ts'
import { isCash } from '../../../../domain/payments/settlement.ts'
import type { Checkout } from '../../../entities/checkout/use-checkout.ts'
import { paymentModesQuery } from '../../../entities/order/payment-methods.ts'
import { useApi, useTranslate, useView } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'

/** Why this shopper would have no way to pay for the outlet's own delivery, to be said before they give an address. */
export function useWhyUnpayable({ outlet, request, isMember }: Checkout): string | undefined {
  const t = useTranslate()
  const query = paymentModesQuery(useApi(), useView().locale, request.outlet)
  const modes = useQuery(outlet?.delivery ? query : null).data
  if (!modes || modes.some(({ code }) => !isCash(code))) return undefined
  const cashOnDelivery = modes.some((mode) => mode.cashOnDelivery)
  const reason = cashRefusal({ fulfilment: 'store', isMember, cashOnDelivery })?.reason
  return reason === 'cash_for_members' || reason === 'cash_not_on_delivery'
    ? t(`shipping.${reason}`)
    : undefined
}
