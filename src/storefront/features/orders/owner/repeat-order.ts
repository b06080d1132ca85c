import { hasTag } from '../../../../contract/api-error.ts'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import { isProblem, type Line, lineKey, resolveLine } from '../../../../domain/catalog/line.ts'
import { quantityProblem } from '../../../../domain/catalog/quantity.ts'
import type { Question } from '../../../../ui/questions.ts'
import { itemQuery } from '../../../entities/catalog/catalog-api.ts'
import type { Order, OrderLine } from '../../../entities/order/order.ts'
import { NEXT_ORDER, saveChoices } from '../../../entities/checkout/checkout-choices.ts'
import type { Translate } from '../../../i18n/texts.ts'
import type { Shop } from '../../../runtime/shop.ts'

/** Fills the cart from an order, at today's prices, and opens it. */
export async function repeatOrder(shop: Shop, order: Order, t: Translate): Promise<void> {
  const { lines, missing } = await rebuild(shop, order)
  const question = questionFor(lines, missing, shop.cart.$contents.get().lines.length > 0, t)
  const isAgreed = !question || (await shop.questions.ask(question))
  if (!isAgreed || lines.length === 0) return

  const outlet = order.outlet.urlId
  shop.cart.update(() => ({ outlet, lines, notes: order.notes }))
  const voucher = order.voucher?.code ? order.voucher : null
  saveChoices(shop.storage, { ...NEXT_ORDER, way: null, voucher })
  shop.outlets.choose(outlet)
  shop.router.navigate({ name: 'shopping_cart' })
}

/** A line with fewer left than were ordered is kept: the cart says how many, and the shopper lowers it. */
async function rebuild(shop: Shop, order: Order): Promise<{ lines: Line[]; missing: string[] }> {
  const items = await Promise.all(order.lines.map((ordered) => itemToday(shop, order, ordered)))
  const lines = new Map<string, Line>()
  const missing: string[] = []
  for (const [index, ordered] of order.lines.entries()) {
    const item = items[index]
    const line = item && resolveLine(item, ordered)
    if (!line || isProblem(line) || isSoldOut(line)) {
      missing.push(
        ordered.details.length > 0 ? `${ordered.name} (${ordered.details.join(', ')})` : ordered.name,
      )
    } else {
      const twin = lines.get(lineKey(line))
      lines.set(lineKey(line), { ...line, quantity: line.quantity + (twin?.quantity ?? 0) })
    }
  }
  return { lines: [...lines.values()], missing }
}

async function itemToday(shop: Shop, order: Order, { kind, itemId }: OrderLine): Promise<Item | undefined> {
  const query = itemQuery({ ...shop.api, currency: order.currency }, order.outlet.urlId, kind, itemId)
  const { data, error } = await shop.queries.ensure(query, 0)
  if (hasTag(error, 'PRODUCT_NOT_FOUND', 'INVALID_REQUEST')) return undefined
  if (error) throw error
  return data
}

function isSoldOut(line: Line): boolean {
  return quantityProblem({ ...line, quantity: 1 }, [])?.reason === 'stock_is_not_enough'
}

function questionFor(lines: Line[], missing: string[], hasCart: boolean, t: Translate): Question | null {
  // One to a line, since a name may have commas of its own.
  const names = missing.map((name) => `• ${name}`).join('\n')
  const gone = names && t('repeat.missing', { names })
  if (lines.length === 0) return { title: t('repeat.none_title'), body: gone, yes: t('cart.understood') }
  const no = t('common.cancel')
  if (hasCart) {
    const body = `${t('repeat.replace_body')}\n\n${gone}`.trim()
    return { title: t('repeat.replace_title'), body, yes: t('repeat.replace_yes'), no }
  }
  return gone ? { title: t('repeat.some_title'), body: gone, yes: t('repeat.some_yes'), no } : null
}
