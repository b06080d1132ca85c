import { formatMoney, toMinor } from '../../../../domain/money.ts'
import type { Localized } from '../../../platform/text/localized.ts'

export const NOUNS = {
  product: { en: 'product', id: 'produk' },
  variant: { en: 'variant', id: 'varian' },
  combo: { en: 'combo', id: 'paket' },
  group: { en: 'group', id: 'kategori' },
  brand: { en: 'brand', id: 'merek' },
  addon: { en: 'add-on', id: 'tambahan' },
  addonGroup: { en: 'add-on group', id: 'grup tambahan' },
} satisfies Record<string, Localized>
export type Noun = keyof typeof NOUNS

const VERBS = {
  add: { en: 'Added', id: 'Menambah' },
  change: { en: 'Changed', id: 'Mengubah' },
  move: { en: 'Moved', id: 'Memindahkan' },
  delete: { en: 'Deleted', id: 'Menghapus' },
} satisfies Record<string, Localized>

const MAX_PRICES_TOLD = 3

export function describeEdit(verb: keyof typeof VERBS, noun: Noun, name: string, detail = ''): Localized {
  return {
    en: `${VERBS[verb].en} the ${NOUNS[noun].en} ${name}${detail}`,
    id: `${VERBS[verb].id} ${NOUNS[noun].id} ${name}${detail}`,
  }
}

interface Priced {
  id: number
  offers: { outlet_id: number; price: number }[]
}

/** Such as " (Rp 15.000 → Rp 17.000)", or nothing. */
export function priceChanges(before: Priced[], after: Priced[], currency: string): string {
  const money = (price: number): string => formatMoney(toMinor(price, currency), currency)
  const changes = after.flatMap(({ id, offers }) => {
    const earlier = before.find((each) => each.id === id)?.offers ?? []
    return offers.flatMap((offer) => {
      const old = earlier.find((each) => each.outlet_id === offer.outlet_id)
      return old && old.price !== offer.price ? `${money(old.price)} → ${money(offer.price)}` : []
    })
  })
  const distinct = [...new Set(changes)]
  if (distinct.length === 0) return ''
  return ` (${distinct.slice(0, MAX_PRICES_TOLD).join(', ')}${distinct.length > MAX_PRICES_TOLD ? ', …' : ''})`
}
