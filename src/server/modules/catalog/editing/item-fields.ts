import type { WireItemFields } from '../../../../contract/console/catalog-fields.ts'
import type { combos } from '../tables.ts'
import { refuse } from './checks.ts'

type ItemColumns = Omit<typeof combos.$inferSelect, 'id' | 'storeId' | 'position'>

export function toItemFields(item: ItemColumns): WireItemFields {
  const { name, description, photos, published, taxable } = item
  return {
    name,
    description,
    photos,
    published,
    min_order: item.minOrder,
    max_order: item.maxOrder,
    taxable,
    service_charged: item.serviceCharged,
  }
}

export function checkedItemColumns(body: WireItemFields): ItemColumns {
  const { name, description, photos, published, taxable, min_order: minOrder, max_order: maxOrder } = body
  if (maxOrder > 0 && maxOrder < minOrder) {
    throw refuse('max_order', {
      en: 'The maximum per order is below the minimum.',
      id: 'Jumlah maksimal per pesanan lebih kecil dari minimalnya.',
    })
  }
  return {
    name,
    description,
    photos: [...new Set(photos)],
    published,
    minOrder,
    maxOrder,
    taxable,
    serviceCharged: body.service_charged,
  }
}
