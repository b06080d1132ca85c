import type { Item } from '../../../domain/catalog/catalog.ts'
import { isProblem, type Line, type LineProblem, resolveLine } from '../../../domain/catalog/line.ts'
import { type CountedLine, quantityProblem } from '../../../domain/catalog/quantity.ts'
import { answersProblem, withAskedAnswers } from '../../../domain/catalog/questions.ts'
import { timedParts } from '../../../domain/catalog/selling-hours.ts'
import { USUAL_POINTS } from '../../../domain/pricing/points.ts'
import { type Db, inOneTrip, type Tx } from '../../platform/db/database.ts'
import { AFRESH } from '../../platform/setup-cache/setup-cache.ts'
import { recallItems } from '../catalog/index.ts'
import { applyLevels, holdTracking, levelsAt, lockStock, type StockLevel } from '../inventory/index.ts'
import type { Outlet } from '../stores/index.ts'
import type { LineIntent, OrderIntent } from './intent.ts'
import { cartRefusal, type LineFault } from './line-faults.ts'
import { withPrepayRule } from './prepayment.ts'

/** No variant has this id. */
const NO_SUCH_VARIANT = 0

type Cart = Pick<OrderIntent, 'outlet' | 'lines'>

/** A line as the catalogue has it today, before its stock is known. */
export interface Entry {
  itemName: string | undefined
  result: Line | LineProblem
}

/** The cart's lines at today's prices, or a refusal that names every faulty one. */
export async function checkCart(db: Db, cart: Cart, setup = AFRESH): Promise<Line[]> {
  const entries = await lookUpCart(db, cart, setup)
  return soundLines(
    entries,
    await levelsAt(db, { outletId: cart.outlet.id, variantIds: variantIdsIn(entries) }),
  )
}

/**
 * The same check against locked stock, so that what it passes is still there when the order holds it. What is
 * `ordered` already has its stock, and counts only towards a product's minimum and maximum.
 */
export async function lockAndCheckStock(
  tx: Tx,
  outlet: Outlet,
  entries: Entry[],
  ordered: Omit<CountedLine, 'parts'>[] = [],
): Promise<Line[]> {
  const [, levels] = await inOneTrip([
    holdTracking(tx, outlet),
    lockStock(tx, outlet.id, variantIdsIn(entries)),
  ])
  return soundLines(
    entries,
    levels,
    ordered.map((line) => ({ ...line, parts: [] })),
  )
}

export async function lookUpCart(db: Db, { outlet, lines }: Cart, setup = AFRESH): Promise<Entry[]> {
  const items = await recallItems(db, setup, outlet.id, lines)
  return lines.map((line, index) => {
    const item = items[index]
    if (!item) return { itemName: undefined, result: { reason: 'not_available' } }
    const selection = { ...line, slotVariantIds: slotVariantIds(line, item) }
    const result = resolveLine(item, withAskedAnswers(item, selection))
    return {
      itemName: item.name,
      result: isProblem(result) ? result : (answersProblem(item, selection) ?? withServerRules(item, result)),
    }
  })
}

/** What holds for a line besides its price, and is never sent to a browser. */
function withServerRules(item: Item, line: Line): Line {
  const { pointsPercent } = item
  return {
    ...withPrepayRule(item, line),
    timedParts: timedParts(item, line.parts),
    ...(pointsPercent !== USUAL_POINTS && { pointsPercent }),
  }
}

function slotVariantIds({ choices }: LineIntent, item: Item): number[] {
  const slots = item.kind === 'combo' ? item.slots : []
  return choices.map(({ productId, variantId }, index) => {
    const [choice, another] = (slots[index] ?? []).filter(
      (each) => each.productId === productId && (!variantId || each.variantId === variantId),
    )
    return choice && !another ? choice.variantId : NO_SUCH_VARIANT
  })
}

function soundLines(entries: Entry[], levels: StockLevel[], ordered: CountedLine[] = []): Line[] {
  const lines = linesAmong(entries)
  applyLevels(
    lines.flatMap((line) => line.parts),
    levels,
  )
  const faults = entries.flatMap(({ itemName, result }, index): LineFault | [] => {
    const others = [...ordered, ...lines.filter((line) => line !== result)]
    const problem = isProblem(result) ? result : quantityProblem(result, others)
    return problem ? { index, itemName, problem } : []
  })
  if (faults.length > 0) throw cartRefusal(faults)
  return lines
}

function linesAmong(entries: Entry[]): Line[] {
  return entries.flatMap(({ result }) => (isProblem(result) ? [] : result))
}

export function variantIdsIn(entries: Entry[]): number[] {
  return linesAmong(entries).flatMap((line) => line.parts.map((part) => part.variantId))
}
