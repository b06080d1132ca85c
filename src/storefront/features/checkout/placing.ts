import { array, boolean, type Infer, integer, is, string, type } from 'superstruct'
import { ApiError, hasTag } from '../../../contract/api-error.ts'
import { toMajor } from '../../../domain/money.ts'
import { ORDER_STATES } from '../../../domain/order-states.ts'
import { CATALOG_KEY } from '../../shop/api/catalog.ts'
import { type OrderDraft, submitOrder } from '../../shop/api/checkout.ts'
import { type Order, orderQuery, ORDERS_KEY } from '../../shop/api/orders.ts'
import type { StoreApi } from '../../shop/api/store.ts'
import { SavedLine } from '../../shop/saved-line.ts'
import type { Shop } from '../../shop/shop.ts'
import type { Saved, Storage } from '../../shop/storage.ts'

/** What was sent under one key with no answer yet, newest first. At most one of them became an order. */
const Unanswered = type({
  customerId: integer(),
  key: string(),
  drafts: array(
    type({
      outlet: string(),
      lines: array(SavedLine),
      notes: string(),
      total: integer(),
      paymentMethodId: integer(),
    }),
  ),
})
type Unanswered = Infer<typeof Unanswered>

const LastOrder = type({
  customerId: integer(),
  id: integer(),
  /** It came from an attempt before the cart was edited, so it is not what the shopper last asked for. */
  isEarlier: boolean(),
})

export const openUnanswered = (storage: Storage): Saved<Unanswered | null> =>
  storage.open('placing', (data) => (is(data, Unanswered) ? data : null))

export const openLastOrder = (storage: Storage): Saved<Infer<typeof LastOrder> | null> =>
  storage.open('order', (data) => (is(data, LastOrder) ? data : null))

type Parts = Pick<Shop, 'storage' | 'cart' | 'queries' | 'orderNews' | 'emit'>

/**
 * The key is saved before it is sent and kept until an order comes back, so neither a lost reply, a reload nor a cart
 * edited in between can make a second order.
 */
export async function place(
  shop: Parts,
  api: StoreApi,
  customerId: number,
  draft: OrderDraft,
  isRetry = false,
): Promise<Order> {
  const saved = openUnanswered(shop.storage)
  const before = saved.read()?.customerId === customerId ? saved.read() : null
  const key = before?.key ?? newKey()
  const earlier = before?.drafts.filter((other) => JSON.stringify(other) !== JSON.stringify(draft)) ?? []
  saved.write({ customerId, key, drafts: [draft, ...earlier] })

  for (const attempt of [draft, ...earlier]) {
    try {
      const order = await submitOrder(api, attempt, key)
      const isNews = saved.read()?.key === key
      saved.write(null)
      // A forgotten key may belong to last week's order, and a shopper who asks afresh wants a new one.
      if (before && !isRetry && isOver(order)) return await place(shop, api, customerId, draft)
      openLastOrder(shop.storage).write({ customerId, id: order.id, isEarlier: attempt !== draft })
      // Another tab may have had the same answer first.
      if (isNews) record(shop, api, customerId, attempt, order)
      return order
    } catch (error) {
      if (hasTag(error, 'IDEMPOTENCY_KEY_REUSED')) continue
      // A refusal means that the key has no order. The key is kept, in case an earlier request is still on its way.
      if (isRefusal(error)) saved.write({ customerId, key, drafts: earlier })
      throw error
    }
  }
  saved.write(null)
  throw new ApiError('BAD_REPLY')
}

function isOver({ state }: Order): boolean {
  return state !== null && ['T', 'Z', 'X'].includes(ORDER_STATES[state].status)
}

function isRefusal(error: unknown): boolean {
  return (
    error instanceof ApiError &&
    [400, 404, 409, 413, 422, 429].includes(error.status) &&
    error.tag !== 'BAD_REPLY'
  )
}

function record(shop: Parts, api: StoreApi, customerId: number, draft: OrderDraft, order: Order): void {
  shop.cart.removeOrdered(draft.outlet, draft.lines)
  shop.queries.expire(CATALOG_KEY)
  shop.queries.expire(ORDERS_KEY)
  shop.queries.put(orderQuery(api, customerId, order.id), order)
  shop.orderNews.saw(order)
  const { id, orderNo, currency } = order
  const summary = { id, orderNo, currency, total: toMajor(order.totals.total, currency) }
  shop.emit('store-order-placed', summary)
  // Cash needs nothing more from the shopper, so placing it is the purchase.
  if (order.state !== 'waiting_for_payment' && order.state !== 'cancelled')
    shop.emit('store-purchase', summary)
}

/** `crypto.randomUUID` is missing on plain-http pages. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
