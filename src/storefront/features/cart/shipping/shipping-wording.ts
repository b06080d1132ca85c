import type { DeliveryTerms } from '../../../../domain/fulfilment/delivery.ts'
import { skipsAddress } from '../../../../domain/fulfilment/traits.ts'
import type { Locale } from '../../../../domain/locale.ts'
import type { Minor } from '../../../../domain/money.ts'
import { formatFarthest, formatKilometres } from '../../../../domain/places/distance.ts'
import { amountInText } from '../../../../ui/amount-in-text.ts'
import type { Quote } from '../../../entities/checkout/quote.ts'
import type { Checkout } from '../../../entities/checkout/use-checkout.ts'
import type { Outlet } from '../../../entities/outlet/outlet-api.ts'
import { formatClock, formatTime } from '../../../i18n/format-time.ts'
import type { Translate } from '../../../i18n/texts.ts'
import { useStoreInfo, useTranslate, useView } from '../../../runtime/context.ts'

/** What it takes to put distances and amounts into words. */
export interface ShopTranslator {
  t: Translate
  locale: Locale
  currency: string
}

export function useTranslator(): ShopTranslator {
  return { t: useTranslate(), locale: useView().locale, currency: useStoreInfo().currency }
}

interface Wording {
  title: string
  detail: string | undefined
}

export function describeDestination(
  { request, address, outlet, quote }: Checkout,
  { t, locale }: ShopTranslator,
): Wording {
  if (skipsAddress(request.way))
    return { title: t('shipping.pick_up_at', { name: outlet?.name ?? '…' }), detail: outlet?.address }
  if (!address) return { title: t('shipping.address_none'), detail: undefined }
  const kilometres = quote.shown?.kilometres
  const detail = [kilometres && formatKilometres(kilometres, locale), address.address]
  return { title: t('shipping.to', { name: address.name }), detail: detail.filter(Boolean).join(' · ') }
}

export function describeWay(
  { request, rate, outlet, quote, setback }: Checkout,
  { t }: ShopTranslator,
): Wording {
  const readyAt = request.pickUpAt ?? quote.shown?.readyAt
  const time = readyAt && outlet && describeMoment(readyAt, outlet, t)
  if (rate) return { title: rate.name, detail: rate.estimate && `${t('courier.estimate')}: ${rate.estimate}` }
  switch (request.way) {
    case 'pick_up':
      return { title: t('cart.pick_up'), detail: time ? t('shipping.ready', { time }) : undefined }
    case 'store':
      return {
        title: nameStoreDelivery(quote.shown, t),
        detail: time ? t('shipping.leaves', { time }) : undefined,
      }
    case 'courier':
    case null: {
      const detail = t(setback === 'parcel_changed' ? 'shipping.parcel_changed' : 'shipping.choose_hint')
      return { title: t('shipping.choose'), detail }
    }
  }
}

export function nameStoreDelivery(quote: Quote | undefined, t: Translate): string {
  return t(quote?.storeDelivery?.cost === 0 ? 'shipping.free_delivery' : 'shipping.store')
}

/** With its date, unless that is the outlet's today. */
export function describeMoment(timestamp: string, { today, zoneLabel }: Outlet, t: Translate): string {
  return timestamp.startsWith(today) ? formatClock(timestamp, zoneLabel) : formatTime(timestamp, zoneLabel, t)
}

export function describeCost(cost: Minor, { t, currency }: ShopTranslator): string {
  return cost === 0 ? t('shipping.free') : amountInText(cost, currency)
}

export function describeTerms(terms: DeliveryTerms, { t, locale, currency }: ShopTranslator): string {
  return t(terms.freeRadiusKm > 0 ? 'shipping.terms' : 'shipping.terms_paid', {
    radius: formatKilometres(terms.freeRadiusKm, locale),
    farthest: formatFarthest(terms, locale),
    perKm: amountInText(terms.costPerKm, currency),
    minimum: amountInText(terms.minimumOrder, currency),
  })
}

/** Why the outlet will not deliver this cart to this address; empty if it will. */
export function describeRefusal(
  quote: Quote,
  terms: DeliveryTerms,
  { t, locale, currency }: ShopTranslator,
): string {
  const refusal = quote.storeDelivery?.refusal
  if (!refusal) return ''
  return t(`shipping.${refusal}`, {
    farthest: formatFarthest(terms, locale),
    short: amountInText(Math.max(0, terms.minimumOrder - quote.totals.subtotal), currency),
    minimum: amountInText(terms.minimumOrder, currency),
  })
}
