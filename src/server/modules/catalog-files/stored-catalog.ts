import type { Db } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import { sha256 } from '../../platform/secrets/tokens.ts'
import { allProducts, variantIdsOf, type WholeProduct, type WholeVariant } from '../catalog/index.ts'
import { levelsOf, type StockLevel } from '../inventory/index.ts'
import type { Store } from '../stores/index.ts'

export type CatalogOwner = Pick<Store, 'id' | 'urlId' | 'currency' | 'createdAt'>

export type StoredVariant = WholeVariant & { reference: string; levels: StockLevel[] }

export type StoredProduct = Omit<WholeProduct, 'variants'> & { reference: string; variants: StoredVariant[] }

/** The same number is another product on another server, so a reference ends in this, which names its store. */
export function storeMark({ urlId, createdAt }: CatalogOwner): string {
  return sha256(`${urlId} ${createdAt.getTime()}`).slice(0, 6)
}

/** Every product, with its stock and the references by which a file names it. */
export async function storedCatalog(db: Db, store: CatalogOwner): Promise<StoredProduct[]> {
  const mark = storeMark(store)
  const levels = groupBy(await levelsOf(db, variantIdsOf(db, store.id)), (level) => level.variantId)
  return (await allProducts(db, store.id)).map((product) =>
    Object.assign(product, {
      reference: `p${product.id}-${mark}`,
      variants: product.variants.map((variant) =>
        Object.assign(variant, { reference: `v${variant.id}-${mark}`, levels: levels.get(variant.id) ?? [] }),
      ),
    }),
  )
}
