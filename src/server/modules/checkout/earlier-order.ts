import { and, eq } from 'drizzle-orm'
import type { placeOrder } from '../../../contract/shop/checkout.ts'
import type { RequestOf } from '../../../contract/endpoint.ts'
import type { Db } from '../../platform/db/database.ts'
import { prepared, type Slots } from '../../platform/db/prepared.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { sha256 } from '../../platform/secrets/tokens.ts'
import { orders } from '../orders/tables.ts'

export type OrderRequest = RequestOf<typeof placeOrder>['body']

interface OrderKey {
  customerId: number
  idempotencyKey: string
  cartFingerprint: string
}

/** What was asked for, and nothing that a client may work out again between tries, such as the total. */
export function fingerprintOf(outletId: number, cart: OrderRequest): string {
  const lines = cart.items.map((line) => [
    line.product_id,
    line.product_variant_id,
    line.product_combo_id,
    line.qty,
    (line.addons ?? []).map((addon) => addon.id).toSorted((a, b) => a - b),
    (line.product_combo_items ?? []).map((choice) => [choice.id, choice.variant_id]),
    line.note ?? '',
  ])
  const delivery = [cart.shipping_address_id, cart.shipping_rate_id, cart.shipping_insurance ?? 0]
  const receiving = cart.remark === 'DELIVERY' ? delivery : [cart.pickup_at]
  const savings = [cart.discount_voucher_id, cart.discount_voucher_code, cart.use_points ?? 0]
  const payment = [cart.payment.payment_mode_id, cart.payment.bank_code]
  return sha256(JSON.stringify([outletId, lines, cart.remark, receiving, savings, cart.notes ?? '', payment]))
}

const ordersWithKey = prepared((db, key: Slots<OrderKey>) =>
  db
    .select({ id: orders.id, cartFingerprint: orders.cartFingerprint })
    .from(orders)
    .where(and(eq(orders.customerId, key.customerId), eq(orders.idempotencyKey, key.idempotencyKey))),
)

/** The id of the order that this key and cart made before, if they made one. */
export async function findEarlierOrder(db: Db, key: OrderKey): Promise<number | undefined> {
  const [earlier] = await ordersWithKey(db, key)
  if (!earlier || earlier.cartFingerprint === key.cartFingerprint) return earlier?.id
  throw new ApiError('IDEMPOTENCY_KEY_REUSED', undefined, { data: () => ({ order_id: earlier.id }) })
}
