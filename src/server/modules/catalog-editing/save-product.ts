import { eq, inArray } from 'drizzle-orm'
import type { ProductBody, VariantBody, WireEditedProduct } from '../../../contract/console/products.ts'
import { SPECIALS } from '../../../domain/catalog/catalog.ts'
import { onlyRow } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { relistProduct } from '../catalog/relist.ts'
import {
  addonGroups,
  brands,
  productAddonGroups,
  productGroups,
  products,
  variants,
} from '../catalog/tables.ts'
import { closeStock } from '../inventory/corrections.ts'
import type { StockLevel } from '../inventory/ledger.ts'
import { startTracking } from '../inventory/start-tracking.ts'
import { stockLevels } from '../inventory/tables.ts'
import { lockTracking } from '../inventory/tracking-lock.ts'
import { checkedOffers, refuse, requireMembers, requireOwned, requirePhotos } from './checks.ts'
import type { Edit } from './edit.ts'
import { requireInNoCombo, requireInNoVoucher } from './in-use.ts'
import { checkedItemColumns } from './item-fields.ts'
import { replaceOffers } from './offers.ts'
import { lastPosition } from './positions.ts'
import { withUnshownOutlets } from './unshown-outlets.ts'

/** Creates it unless `stored` is given. Returns its id. */
export async function saveProduct(
  edit: Edit,
  sent: ProductBody,
  stored?: WireEditedProduct,
): Promise<number> {
  const { tx, store } = edit
  const body = {
    ...sent,
    variants: withUnshownOutlets(edit, sent.shown_outlet_ids, sent.variants, stored?.variants),
  }
  await checkProduct(edit, body, stored)
  const [anyOutlet] = edit.outletIds
  if (anyOutlet && beginsTracking(body, stored)) await lockTracking(tx, anyOutlet)
  const levels = stored ? await lockLevels(edit, stored) : []
  const columns = {
    ...checkedItemColumns(body),
    // If it is hidden after this, that is the owner's choice, which no import undoes.
    ...(body.published && { awaitsPrice: false }),
    groupId: body.group_id,
    brandId: body.brand_id,
    specials: SPECIALS.filter((special) => body.specials.includes(special)),
  }
  const write = async (): Promise<{ id: number }[]> => {
    if (stored?.group_id === body.group_id)
      return tx.update(products).set(columns).where(eq(products.id, stored.id)).returning()
    const placed = { ...columns, storeId: store.id, position: await lastPosition(edit, products) }
    return stored
      ? tx.update(products).set(placed).where(eq(products.id, stored.id)).returning()
      : tx.insert(products).values(placed).returning()
  }
  const { id } = onlyRow(await write())

  await tx.delete(productAddonGroups).where(eq(productAddonGroups.productId, id))
  await insertMany(
    tx,
    productAddonGroups,
    body.addon_group_ids.map((groupId, position) => ({ productId: id, groupId, position })),
  )
  for (const gone of stored?.variants ?? []) {
    if (body.variants.some((variant) => variant.id === gone.id)) continue
    await requireInNoCombo(edit, gone.name || body.name, [gone.id])
    await tx.delete(variants).where(eq(variants.id, gone.id))
  }
  for (const [position, variant] of body.variants.entries())
    await saveVariant(edit, id, position, variant, levels)
  await relistProduct(tx, store.id, id)
  return id
}

/** Orders keep their own copy of what was bought, and its ledger goes with it, so open ones still finish. */
export async function removeProduct(edit: Edit, product: WireEditedProduct): Promise<void> {
  await requireInNoCombo(
    edit,
    product.name,
    product.variants.map((variant) => variant.id),
  )
  await requireInNoVoucher(edit, 'product', product)
  await lockLevels(edit, product)
  await edit.tx.delete(products).where(eq(products.id, product.id))
  await relistProduct(edit.tx, edit.store.id, product.id)
}

async function checkProduct(edit: Edit, body: ProductBody, stored?: WireEditedProduct): Promise<void> {
  if (body.variants.length > 1 && body.variants.some((variant) => !variant.name)) {
    throw refuse('variants', { en: 'Every variant needs a name.', id: 'Setiap varian harus diberi nama.' })
  }
  if (body.variants.filter((variant) => variant.is_default).length > 1) {
    throw refuse('variants', {
      en: 'Only one variant can be the default.',
      id: 'Varian utama hanya boleh satu.',
    })
  }
  requireMembers('variants', 'variant', body.variants, stored?.variants ?? [])
  await requireOwned(edit, 'group_id', 'group', productGroups, [body.group_id])
  await requireOwned(edit, 'brand_id', 'brand', brands, [body.brand_id])
  await requireOwned(edit, 'addon_group_ids', 'addonGroup', addonGroups, body.addon_group_ids)
  await requirePhotos(
    edit,
    [body, ...body.variants].flatMap((each) => each.photos),
  )
}

function beginsTracking(body: ProductBody, stored?: WireEditedProduct): boolean {
  return body.variants.some(({ id, offers }) => {
    const before = stored?.variants.find((each) => each.id === id)?.offers.filter((offer) => offer.tracked)
    return offers.some((offer) => offer.tracked && !before?.some((old) => old.outlet_id === offer.outlet_id))
  })
}

/** Before the product's row, and by variant: orders take their locks in that order too. */
function lockLevels({ tx }: Edit, product: WireEditedProduct): Promise<StockLevel[]> {
  return tx
    .select()
    .from(stockLevels)
    .where(
      inArray(
        stockLevels.variantId,
        product.variants.map((variant) => variant.id),
      ),
    )
    .orderBy(stockLevels.variantId, stockLevels.outletId)
    .for('update')
}

async function saveVariant(
  edit: Edit,
  productId: number,
  position: number,
  variant: VariantBody,
  levels: StockLevel[],
): Promise<void> {
  const { tx, now } = edit
  const offers = checkedOffers(edit, `variants.${position}.offers`, variant.offers)
  const columns = {
    productId,
    position,
    name: variant.name,
    sku: variant.sku,
    isDefault: variant.is_default,
    weightGrams: variant.weight_grams,
    photos: [...new Set(variant.photos)],
  }
  const { id } = onlyRow(
    variant.id
      ? await tx.update(variants).set(columns).where(eq(variants.id, variant.id)).returning()
      : await tx.insert(variants).values(columns).returning(),
  )
  await replaceOffers(tx, 'product', id, offers)

  const own = levels.filter((level) => level.variantId === id)
  const tracked = variant.offers.filter((offer) => offer.tracked)
  for (const level of own) {
    if (!tracked.some((offer) => offer.outlet_id === level.outletId)) await closeStock(tx, level, now)
  }
  const begun = tracked.filter((offer) => !own.some((level) => level.outletId === offer.outlet_id))
  await startTracking(
    tx,
    begun.map((offer) => ({ outletId: offer.outlet_id, variantId: id, stock: offer.first_count ?? 0 })),
    now,
  )
}
