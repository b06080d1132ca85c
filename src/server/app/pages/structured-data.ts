import { isOutOfStock, type Item } from '../../../domain/catalog/catalog.ts'
import { unitsLeft } from '../../../domain/catalog/stock.ts'
import { toMajor } from '../../../domain/money.ts'
import type { Schedule } from '../../../domain/time/hours.ts'
import type { Outlet } from '../../modules/stores/index.ts'
import { groupBy } from '../../platform/group-by.ts'
import { dayName } from '../../platform/text/calendar-text.ts'
import { cardPath, emblemOf } from './pictures.ts'
import type { Site } from './site.ts'
import type { Subject } from './subject.ts'

/** Each has a page of its own, so the list need not describe a whole chain. */
const MAX_LISTED_OUTLETS = 15

/** The page's subject in schema.org's terms: a product, one outlet, or the first of several. */
export function structuredData(site: Site, { outlets, outlet, item }: Subject, url: string): object {
  const context = { '@context': 'https://schema.org' }
  if (item) return { ...context, ...product(site, item, url) }
  if (outlet) return { ...context, ...localBusiness(site, outlet, outlets) }
  const listed = outlets.slice(0, MAX_LISTED_OUTLETS)
  return { ...context, '@graph': listed.map((each) => localBusiness(site, each, outlets)) }
}

/** A sole outlet's menu is the home page. */
export function menuPath({ urlId }: Pick<Outlet, 'urlId'>, outletCount: number): string {
  return outletCount > 1 ? `/?outlet=${encodeURIComponent(urlId)}` : '/'
}

function product({ store, origin }: Site, item: Item, url: string): object {
  const offer = (price: number, isOut: boolean, name?: string): object => ({
    '@type': 'Offer',
    name: name || undefined,
    price: toMajor(price, store.currency),
    priceCurrency: store.currency,
    availability: `https://schema.org/${isOut ? 'OutOfStock' : 'InStock'}`,
    url,
    seller: { '@type': 'Organization', name: store.name },
  })
  return {
    '@type': 'Product',
    name: item.name,
    description: item.description || undefined,
    image: item.photos.map((photo) => origin + cardPath(photo, 'photo.jpg')),
    url,
    offers:
      item.kind === 'product'
        ? item.variants.map((variant) => offer(variant.price, unitsLeft(variant) === 0, variant.name))
        : [offer(item.price, isOutOfStock(item))],
  }
}

function localBusiness({ store, origin, home }: Site, outlet: Outlet, outlets: Outlet[]): object {
  const { address, location } = outlet
  return {
    '@type': 'LocalBusiness',
    name: outlets.length > 1 ? `${store.name} ${outlet.name}` : store.name,
    description: store.description || undefined,
    url: home + menuPath(outlet, outlets.length),
    image: origin + cardPath(outlet.logo ?? emblemOf(store), 'logo.jpg'),
    // The outlet's `phone` is for couriers, and shoppers are never shown it.
    telephone: outlet.whatsapp ?? (store.phone || undefined),
    address: address ? { '@type': 'PostalAddress', streetAddress: address } : undefined,
    geo: location
      ? { '@type': 'GeoCoordinates', latitude: location.lat, longitude: location.lon }
      : undefined,
    currenciesAccepted: store.currency,
    openingHoursSpecification: openingHours(outlet.schedule),
  }
}

function openingHours({ week }: Schedule): object[] {
  const shifts = week.flatMap((own, day) => own.map((shift) => ({ ...shift, day })))
  return [...groupBy(shifts, ({ start, end }) => start + end).values()].map((alike) => ({
    '@type': 'OpeningHoursSpecification',
    opens: alike[0].start,
    closes: alike[0].end === '24:00' ? '23:59' : alike[0].end,
    dayOfWeek: alike.map(({ day }) => dayName(day, 'en')),
  }))
}
