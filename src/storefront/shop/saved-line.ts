import { array, boolean, type Describe, enums, integer, nullable, size, string, type } from 'superstruct'
import { MAX_QUANTITY } from '../../domain/limits.ts'
import type { Line } from '../../domain/line.ts'

/** A cart line as browser storage holds it. */
export const SavedLine: Describe<Line> = type({
  kind: enums(['product', 'combo']),
  itemId: integer(),
  name: string(),
  variantId: nullable(integer()),
  variantName: string(),
  photo: nullable(string()),
  addons: array(type({ id: integer(), name: string(), price: integer() })),
  parts: array(
    type({
      productId: integer(),
      variantId: integer(),
      name: string(),
      units: integer(),
      tracked: boolean(),
      stock: integer(),
      held: integer(),
      soldOut: boolean(),
    }),
  ),
  unitPrice: integer(),
  marketPrice: integer(),
  weightGrams: integer(),
  quantity: size(integer(), 1, MAX_QUANTITY),
  minOrder: integer(),
  maxOrder: integer(),
  taxable: boolean(),
  serviceCharged: boolean(),
  note: string(),
})
