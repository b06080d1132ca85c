import type { WireCartLine } from '../../../contract/shop/checkout.ts'
import type { Item } from '../../../domain/catalog/catalog.ts'
import {
  isProblem,
  type Line,
  type LineProblem,
  resolveLine,
  type Selection,
} from '../../../domain/catalog/line.ts'
import { quantityProblem } from '../../../domain/catalog/quantity.ts'
import type { Db, Tx } from '../../platform/db/database.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import { type ItemRef, loadItems } from '../catalog/load-items.ts'
import { lockStock } from '../inventory/ledger.ts'
import { holdTracking } from '../inventory/tracking-lock.ts'
import { applyLevels, withStock } from '../inventory/with-stock.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import { cartRefusal, type LineFault } from './line-faults.ts'

/** No variant has this id. */
const NO_SUCH_VARIANT = 0

interface Entry {
  itemName: string | undefined
  result: Line | LineProblem
}

/** The cart's lines at today's prices, or a refusal that names every faulty one. */
export async function checkCart(db: Db, outletId: number, cart: WireCartLine[]): Promise<Line[]> {
  return soundLines(await resolveCart(db, outletId, cart))
}

/** The same check against locked stock, so that what it passes is still there when the order holds it. */
export async function checkCartAndLockStock(tx: Tx, outlet: Outlet, cart: WireCartLine[]): Promise<Line[]> {
  const outletId = outlet.id
  const entries = await resolveCart(tx, outletId, cart)
  const parts = linesAmong(entries).flatMap((line) => line.parts)
  await holdTracking(tx, outlet)
  const locked = await lockStock(tx, outletId, [...new Set(parts.map((part) => part.variantId))])
  applyLevels(parts, locked)
  return soundLines(entries)
}

async function resolveCart(db: Db, outletId: number, cart: WireCartLine[]): Promise<Entry[]> {
  const items = await withStock(db, outletId, await loadItems(db, outletId, cart.map(refOf)))
  return cart.map((line, index) => {
    const item = items[index]
    return {
      itemName: item?.name,
      result: item ? resolveLine(item, selectionOf(line, item)) : { reason: 'not_available' },
    }
  })
}

function soundLines(entries: Entry[]): Line[] {
  const lines = linesAmong(entries)
  const faults = entries.flatMap(({ itemName, result }, index): LineFault | [] => {
    const others = lines.filter((line) => line !== result)
    const problem = isProblem(result) ? result : quantityProblem(result, others)
    return problem ? { index, itemName, problem } : []
  })
  if (faults.length > 0) throw cartRefusal(faults)
  return lines
}

function linesAmong(entries: Entry[]): Line[] {
  return entries.flatMap(({ result }) => (isProblem(result) ? [] : result))
}

function refOf({ product_id: productId, product_combo_id: comboId }: WireCartLine, index: number): ItemRef {
  if (productId && !comboId) return { kind: 'product', id: productId }
  if (comboId && !productId) return { kind: 'combo', id: comboId }
  throw invalidField(`items.${index}`, {
    en: 'must have either product_id or product_combo_id',
    id: 'harus berisi salah satu dari product_id atau product_combo_id',
  })
}

function selectionOf(line: WireCartLine, item: Item): Selection {
  const slots = item.kind === 'combo' ? item.slots : []
  const slotVariantIds = (line.product_combo_items ?? []).map(({ id, variant_id: variantId }, index) => {
    const [choice, another] = (slots[index] ?? []).filter(
      (each) => each.productId === id && (!variantId || each.variantId === variantId),
    )
    return choice && !another ? choice.variantId : NO_SUCH_VARIANT
  })
  return {
    variantId: line.product_variant_id ?? null,
    addonIds: (line.addons ?? []).map((addon) => addon.id),
    slotVariantIds,
    note: line.note ?? '',
    quantity: line.qty,
  }
}
