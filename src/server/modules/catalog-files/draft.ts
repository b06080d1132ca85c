import type { Special } from '../../../domain/catalog/catalog.ts'
import type { Minor } from '../../../domain/money.ts'

/** Throughout a draft, what is undefined was not said by the file, and stays as it is in the store. */
export interface DraftOffer {
  /** An outlet as the file names it. Empty for values that name none. */
  place: string
  offered?: boolean
  price?: Minor
  marketPrice?: Minor
  soldOut?: boolean
  /** Null for not tracked. */
  stock?: number | null
}

export interface DraftVariant {
  row: number
  /** From one of our own exports. */
  reference?: string
  /** See `stamp.ts`. */
  stamp?: string
  name: string
  /** The name, such as "Regular", that another system gave a product's only variant. */
  alias?: string
  sku?: string
  weightGrams?: number
  isDefault?: boolean
  offers: DraftOffer[]
}

export interface ProductDetails {
  description: string
  /** From the top. */
  groupPath: string[]
  brand: string
  published: boolean
  minOrder: number
  maxOrder: number
  taxable: boolean
  serviceCharged: boolean
}

export interface DraftProduct {
  row: number
  reference?: string
  /** Empty only beside a reference. */
  name: string
  details: Partial<ProductDetails & Record<Special, boolean>>
  variants: DraftVariant[]
}

/** `base`, with whatever `over` says laid on top. */
export function overlaid<Base extends object>(base: Base, over: Partial<Base>): Base {
  const result = { ...base }
  for (const key in over) if (over[key] !== undefined) result[key] = over[key]
  return result
}
