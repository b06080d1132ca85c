import type { UndoReport } from '../../../../contract/console/imports.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { groupBy } from '../../../platform/group-by.ts'
import {
  allProducts,
  labelsOf,
  linksOf,
  lockCatalog,
  refreshListings,
  removeEmptyLabels,
  removeMany,
  saveVariants,
  updateProducts,
  variantIdsOf,
} from '../../catalog/index.ts'
import { recordActivity, type StaffActor } from '../../identity/index.ts'
import { freezeStock, importLedger, levelsOf, reverseCounts, type StockLevel } from '../../inventory/index.ts'
import { orderedSince } from '../../orders/index.ts'
import { entriesNamed } from '../../promotions/index.ts'
import type { Services } from '../../services.ts'
import { outletNames } from '../../stores/index.ts'
import { forgetListed } from '../listed-counts.ts'
import { eachPaced, paceOf } from '../progress.ts'
import { closeImport, importToUndo, type StoredImport, tracesOf } from './history.ts'
import type { Since, Undoing } from './undo-plan.ts'
import { undoProduct } from './undo-product.ts'

const MAX_LEFT_LISTED = 200

export async function previewUndoing(db: Db, store: { id: number }, id: number): Promise<UndoReport> {
  const entry = await importToUndo(db, store.id, id)
  return (
    entry.undoing ?? reportOf(await planUndoing(db, entry, () => levelsOf(db, variantIdsOf(db, store.id))))
  )
}

/** Puts back whatever is still as the import left it, and reports the rest. */
export function undoCatalogImport(
  { db, clock }: Services,
  actor: StaffActor,
  id: number,
): Promise<UndoReport> {
  const storeId = actor.store.id
  return db.transact(async (tx) => {
    await lockCatalog(tx, storeId)
    const entry = await importToUndo(tx, storeId, id)
    if (entry.undoing) return entry.undoing
    const plan = await planUndoing(tx, entry, () => freezeStock(tx, storeId, variantIdsOf(tx, storeId)))
    const now = clock()
    await saveUndoing(tx, entry, plan, now)
    const report = { ...reportOf(plan), applied: true }
    await closeImport(tx, id, report)
    const { removed, restored } = report
    const action = {
      en: `Undid an import of products: ${removed} removed, ${restored} put back`,
      id: `Membatalkan impor produk: ${removed} dihapus, ${restored} dikembalikan`,
    }
    await recordActivity(tx, actor, action, now)
    return report
  })
}

/** Stock and orders are read last, since freezing them makes shoppers wait. */
async function planUndoing(
  db: Db,
  { id, storeId, at }: StoredImport,
  readLevels: () => Promise<StockLevel[]>,
): Promise<Undoing[]> {
  const traces = await tracesOf(db, id)
  const products = new Map((await allProducts(db, storeId)).map((product) => [product.id, product]))
  const { groups, brands } = await labelsOf(db, storeId)
  const outlets = await outletNames(db, storeId, { retiredToo: true })
  const links = await linksOf(db, storeId)
  const named = await entriesNamed(db, storeId)
  const byVariant = <Row extends { variantId: number }>(rows: Row[]): Map<number, Row[]> =>
    groupBy(rows, ({ variantId }) => variantId)

  const levels = byVariant(await readLevels())
  const { counts, handled } = await importLedger(db, variantIdsOf(db, storeId), id)
  const since: Since = {
    ...links,
    outlets: new Map(outlets.map((outlet) => [outlet.id, outlet.name])),
    groupIds: new Set(groups.map((group) => group.id)),
    brandIds: new Set(brands.map((brand) => brand.id)),
    promoted: named.product,
    handled,
    orders: byVariant(await orderedSince(db, storeId, at)),
    counts: byVariant(counts),
    levels,
  }
  const plan: Undoing[] = []
  await eachPaced(
    traces,
    paceOf('comparing', () => {}),
    (trace) => {
      const product = products.get(trace.id)
      if (product) plan.push(undoProduct(trace, product, since))
    },
  )
  return plan
}

async function saveUndoing(
  tx: Tx,
  { id, storeId, labels }: StoredImport,
  plan: Undoing[],
  now: number,
): Promise<void> {
  const stock = { counts: plan.flatMap(({ counts }) => counts), shifts: plan.flatMap(({ shifts }) => shifts) }
  await reverseCounts(tx, { storeId, importId: id }, stock, now)
  await forgetListed(tx, storeId, id)
  await saveVariants(
    tx,
    plan.map(({ product, variants }) => ({ id: product.id, variants })),
  )
  await updateProducts(
    tx,
    plan.flatMap(({ product, row }) => (row ? { ...row, id: product.id } : [])),
  )
  await removeMany(
    tx,
    plan.flatMap(({ product, fate }) => (fate === 'removed' ? product.id : [])),
    plan.flatMap(({ removedVariantIds }) => removedVariantIds),
  )
  const named = await entriesNamed(tx, storeId)
  await removeEmptyLabels(tx, storeId, {
    groups: labels.groups.filter((group) => !named.group.has(group.id)),
    brands: labels.brands.filter((brand) => !named.brand.has(brand.id)),
  })
  await refreshListings(tx, storeId)
}

function reportOf(plan: Undoing[]): UndoReport {
  const left = plan.flatMap((undoing) => undoing.left)
  const isRestored = ({ fate, row, variants, removedVariantIds, counts, shifts }: Undoing): boolean =>
    (row !== undefined && !fate) ||
    [variants, removedVariantIds, counts, shifts].some(({ length }) => length > 0)
  return {
    applied: false,
    removed: plan.filter(({ fate }) => fate === 'removed').length,
    restored: plan.filter(isRestored).length,
    left: left.slice(0, MAX_LEFT_LISTED),
    left_count: left.length,
  }
}
