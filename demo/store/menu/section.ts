import type { Minor } from '../../../src/domain/money.ts'
import type {
  GroupBlueprint,
  OfferBlueprint,
  ProductBlueprint,
  VariantBlueprint,
} from '../../../src/server/modules/stores/index.ts'

export interface MenuSection {
  group: GroupBlueprint
  products: ProductBlueprint[]
}

/** A top-level group, from its child groups and their products, both in menu order. */
export function section(name: string, children: Record<string, ProductBlueprint[]>): MenuSection {
  return {
    group: { name, children: Object.keys(children).map((child) => ({ name: child })) },
    products: Object.entries(children).flatMap(([group, products]) =>
      products.map((product) => ({ ...product, group })),
    ),
  }
}

export function plain(
  price: Minor,
  weightGrams: number,
  offer: Partial<OfferBlueprint> & Pick<VariantBlueprint, 'at'> = {},
): VariantBlueprint[] {
  return [{ price, weightGrams, ...offer }]
}

export function regularOrLarge(price: Minor): VariantBlueprint[] {
  return [
    { name: 'Regular', isDefault: true, price, weightGrams: 350 },
    { name: 'Large', price: price + 6_000, weightGrams: 500 },
  ]
}

export function hotOrIced(price: Minor): VariantBlueprint[] {
  return [
    { name: 'Panas', isDefault: true, price, weightGrams: 250 },
    { name: 'Dingin', price: price + 2_000, weightGrams: 350 },
  ]
}
