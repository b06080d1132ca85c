import { hasTag } from '../../../contract/api-error.ts'
import { type Line, lineKey } from '../../../domain/catalog/line.ts'
import type { FulfilmentKind } from '../../../domain/fulfilment/fulfilment.ts'
import { skipsAddress, traitsOf } from '../../../domain/fulfilment/traits.ts'
import type { Translate } from '../../i18n/texts.ts'
import type { Route } from '../../runtime/routing/routes.ts'
import type { Address } from '../address/address-api.ts'
import type { Outlet } from '../outlet/outlet-api.ts'
import type { Choices, ChosenRate } from './checkout-choices.ts'
import type { CartRequest } from './quote.ts'

export const CART: Route = { name: 'shopping_cart' }

/** The cart, as if "Continue to payment" had just been pressed. */
export const CART_THEN_PAYMENT: Route = { ...CART, query: { next: 'payment' } }

export interface PlanFacts {
  outlet: string
  /** The checked ones. */
  lines: Line[]
  customerId: number | null
  isMember: boolean
  /** The default first. Undefined while they are not known. */
  addresses: Address[] | undefined
}

/** Those of the saved choices that hold for this cart, this shopper and this outlet. */
export interface Plan {
  request: CartRequest
  address: Address | undefined
  rate: ChosenRate | null
  /** Names what goes where. A courier's rate holds for one parcel only. */
  parcel: string
  /** Why the delivery that the shopper chose does not hold. */
  setback: 'address_gone' | 'refused' | 'parcel_changed' | null
}

export function planOrder(choices: Choices, { addresses, isMember, ...facts }: PlanFacts): Plan {
  const { outlet, lines } = facts
  const chosen = addresses?.find(({ id }) => id === choices.addressId)
  const address = chosen ?? addresses?.[0]
  const parcel = JSON.stringify([outlet, address?.id, lines.map((line) => [lineKey(line), line.quantity])])
  const wanted = choices.outlet === outlet ? choices.way : null

  let setback: Plan['setback'] = null
  if (traitsOf(wanted).needsAddress && !chosen) setback = 'address_gone'
  else if (wanted === 'store' && choices.refusedFor !== null) setback = 'refused'
  else if (wanted === 'courier' && (!choices.rate || choices.rateFor !== parcel)) setback = 'parcel_changed'

  const way: FulfilmentKind | null = setback ? null : wanted
  const rate = way === 'courier' ? choices.rate : null
  const request = {
    ...facts,
    way,
    addressId: address?.id ?? null,
    rateId: rate?.id ?? null,
    insured: rate?.insurance ? rate.insurance.rule !== 'optional' || choices.insured : false,
    pickUpAt: traitsOf(way).schedulable ? choices.pickUpAt : null,
    voucher: isMember ? choices.voucher : null,
    usePoints: isMember && choices.usePoints,
  }
  return { request, address, rate, parcel, setback: addresses ? setback : null }
}

export type IdleChoice = 'insurance_waits' | 'insurance_not_offered' | 'time_for_pick_up'

/** What the shopper chose that does not apply to this way of receiving the order. It is kept for one where it does. */
export function idleChoices(choices: Choices, { request, rate, setback }: Plan): IdleChoice[] {
  const idle: IdleChoice[] = []
  if (choices.insured && setback === 'parcel_changed') idle.push('insurance_waits')
  if (choices.insured && traitsOf(request.way).needsAddress && !rate?.insurance)
    idle.push('insurance_not_offered')
  if (choices.pickUpAt && request.way && !traitsOf(request.way).schedulable) idle.push('time_for_pick_up')
  return idle
}

/** What to save when the shopper picks a way of receiving the order. */
export function receiveBy(
  { request, parcel }: Plan,
  way: FulfilmentKind | null,
  rate?: ChosenRate,
): Partial<Choices> {
  return {
    way,
    outlet: request.outlet,
    refusedFor: null,
    shippingNotice: null,
    ...(!skipsAddress(way) && { addressId: request.addressId }),
    ...(rate && { rate, rateFor: parcel }),
  }
}

const REFUSALS = {
  voucher: ['DISCOUNT_VOUCHER_INVALID', 'VOUCHER_NOT_FOUND'],
  terms: ['ERR_TRX_NOT_ACCEPT_FREE_SHIPPING', 'DISCOUNT_MAX_DISTANCE'],
  shipping: ['SHIPPING_NOT_AVAILABLE', 'COURIER_UNAVAILABLE'],
  address: ['ADDRESS_NOT_FOUND'],
  time: ['PICKUP_TIME_INVALID'],
} as const

export function isAboutAChoice(error: unknown): boolean {
  return hasTag(error, ...Object.values(REFUSALS).flat())
}

/** Gives up the choice that the server has refused, so that the rest can be priced. Null if it refused none. */
export function withoutRefused(error: unknown, plan: Plan, t: Translate): Partial<Choices> | null {
  const { way, voucher, pickUpAt } = plan.request
  const isDelivery = traitsOf(way).needsAddress
  const reason = error instanceof Error ? error.message : ''
  if (voucher && hasTag(error, ...REFUSALS.voucher))
    return { voucher: null, voucherNotice: t('voucher.dropped', { reason }) }
  if (way === 'store' && hasTag(error, ...REFUSALS.terms)) return { refusedFor: plan.parcel }
  if (isDelivery && hasTag(error, ...REFUSALS.shipping)) {
    const name = plan.rate?.name ?? t('shipping.store')
    return { way: null, shippingNotice: t('shipping.dropped', { name, reason }) }
  }
  if (isDelivery && hasTag(error, ...REFUSALS.address))
    return { way: null, addressId: null, shippingNotice: t('shipping.address_gone') }
  if (pickUpAt && hasTag(error, ...REFUSALS.time))
    return { pickUpAt: null, shippingNotice: t('shipping.time_dropped', { time: pickUpAt.slice(11, 16) }) }
  return null
}

/** Names an outlet's next opening, so that agreeing to wait for one says nothing of another. */
export function nextOpening({ urlId, opensAt }: Outlet): string | null {
  return opensAt && `${urlId}/${opensAt.date}/${opensAt.time}`
}
