import type { WireChange } from '../../../../contract/console/catalog-files.ts'
import type { Special } from '../../../../domain/catalog/catalog.ts'
import type { VariantChange } from '../../catalog/index.ts'
import type { OutletName } from '../../stores/index.ts'
import type { ProductDetails } from '../draft.ts'
import type { Findings } from '../findings.ts'
import type { StoredProduct } from '../stored-catalog.ts'
import type { Publishing } from '../trace.ts'

export interface PlanTerms {
  currency: string
  isOwn: boolean
  /** The reference is from an export of this store. */
  isOurs: (reference: string | undefined) => boolean
  hasPrices: boolean
  /** Each outlet with the file's places that speak for it, the more particular last. */
  outlets: (OutletName & { places: string[] })[]
  /** Values that name no outlet were directed to one. */
  isDirected: boolean
  /** Places whose prices go to every outlet, but do not replace an outlet's own. */
  general: Set<string>
  findings: Findings
}

export interface PlannedCount {
  outletId: number
  stock: number | null
  /** As the preview lists it. A new variant has none. */
  change?: WireChange
  /** Set if it comes from an export. `afterCountId` is null where the row has no stamp. */
  exported?: { afterCountId: number | null; row: number }
}

export interface PlannedVariant extends VariantChange {
  /** Only those that are new or differ. */
  counts: PlannedCount[]
  /** Every count that a plain list gives, by the outlet's position in the terms. */
  listed: (number | null | undefined)[] | undefined
  keepsOwnPrice: boolean
}

export interface PlannedProduct {
  id: number | undefined
  isNew: boolean
  before: StoredProduct | undefined
  fields: ProductDetails & { name: string; specials: Special[]; position: number } & Publishing
  isEdited: boolean
  variants: PlannedVariant[]
  /** Empty for a new product. */
  changes: WireChange[]
}
