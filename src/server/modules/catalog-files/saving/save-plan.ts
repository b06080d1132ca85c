import { sql } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { deleteMany, updateMany } from '../../../platform/db/change-many.ts'
import { insertEach, insertMany } from '../../../platform/db/insert-many.ts'
import { refreshListings } from '../../catalog/refresh-listings.ts'
import { products, variantOffers, variants } from '../../catalog/tables.ts'
import { countStock, type StockCount } from '../../inventory/count-stock.ts'
import { openStock } from '../../inventory/ledger.ts'
import type { PlannedProduct, PlannedVariant } from '../planning/plan.ts'
import { type OnProgress, paceOf } from '../progress.ts'
import { saveBrands, saveGroups } from './save-labels.ts'

const BATCH = 1000

/** Orders lock stock and then products, and so does this, as late as it can. */
export async function savePlan(
  tx: Tx,
  storeId: number,
  plan: PlannedProduct[],
  now: number,
  onProgress: OnProgress,
): Promise<void> {
  const written = plan.filter(({ isNew, isEdited }) => isNew || isEdited)
  const groupIdOf = await saveGroups(
    tx,
    storeId,
    written.map(({ fields }) => fields.groupPath),
  )
  const brandIdOf = await saveBrands(
    tx,
    storeId,
    written.map(({ fields }) => fields.brand),
  )
  const rowOf = ({ fields }: PlannedProduct): typeof products.$inferInsert => ({
    ...fields,
    storeId,
    groupId: groupIdOf(fields.groupPath),
    brandId: brandIdOf(fields.brand),
  })

  const pace = paceOf('saving', onProgress)
  for (let start = 0; start < plan.length; start += BATCH) {
    await pace(start / plan.length)
    const batch = plan.slice(start, start + BATCH)
    const fresh = batch.filter(({ isNew }) => isNew)
    const saved = await insertEach(tx, products, fresh, rowOf)
    fresh.forEach((product, index) => (product.id = saved[index]?.id))
    await saveVariants(tx, batch, now)
    // Plans made while the tables were small would scan them for every row.
    if (start === 0 && plan.length > BATCH) await analyze(tx)
  }
  const counts = plan.flatMap((product) => product.variants.filter(({ isNew }) => !isNew).flatMap(countsOf))
  await countStock(tx, counts, now)
  const edited = plan.filter(({ isEdited }) => isEdited)
  // One update takes its rows in whatever order suits the planner, and orders count what they sold in key order.
  await tx.executeSql(
    'select from products where id = any($1::text::integer[]) order by id for no key update',
    [`{${edited.map(({ id }) => id).join()}}`],
  )
  await updateMany(
    tx,
    products,
    ['id'],
    edited.map((product) => ({ ...rowOf(product), id: product.id })),
  )

  await paceOf('listing', onProgress)(0)
  if (plan.length > BATCH) await analyze(tx)
  await refreshListings(tx, storeId)
  if (plan.length > BATCH) await tx.execute(sql`analyze (skip_locked) listings, search_words`)
}

async function saveVariants(tx: Tx, batch: PlannedProduct[], now: number): Promise<void> {
  const all = batch.flatMap((product) =>
    product.variants.map((variant) => ({ variant, productId: Number(product.id) })),
  )
  const fresh = all.filter(({ variant }) => variant.isNew)
  const saved = await insertEach(tx, variants, fresh, ({ variant, productId }) => ({
    ...variant.fields,
    productId,
  }))
  for (const { variant, id } of saved) variant.id = id
  const edited = all.filter(({ variant }) => variant.isEdited)
  await updateMany(
    tx,
    variants,
    ['id'],
    edited.map(({ variant }) => ({ ...variant.fields, id: variant.id })),
  )

  const keysOf = ({ id, offers, withdrawnFrom }: PlannedVariant): { variantId: number; outletId: number }[] =>
    [...withdrawnFrom, ...offers.map(({ outletId }) => outletId)].map((outletId) => ({
      variantId: Number(id),
      outletId,
    }))
  await deleteMany(
    tx,
    variantOffers,
    all.flatMap(({ variant }) => (variant.isNew ? [] : keysOf(variant))),
  )
  await insertMany(
    tx,
    variantOffers,
    all.flatMap(({ variant }) =>
      variant.offers.map((offer) => ({ ...offer, variantId: Number(variant.id) })),
    ),
  )
  const opening = fresh.flatMap(({ variant }) => countsOf(variant))
  await openStock(
    tx,
    opening.flatMap(({ stock, ...key }) => (stock === null ? [] : { ...key, stock })),
    now,
  )
}

function countsOf({ id, counts }: PlannedVariant): StockCount[] {
  return counts.map(({ outletId, stock }) => ({ outletId, stock, variantId: Number(id) }))
}

async function analyze(tx: Tx): Promise<void> {
  await tx.execute(
    sql`analyze (skip_locked) product_groups, brands, products, variants, variant_offers, stock_levels`,
  )
}
