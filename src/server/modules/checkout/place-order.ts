import { and, eq, inArray, isNull } from 'drizzle-orm'
import { CASH_MODE_ID, type placeOrder } from '../../../contract/checkout.ts'
import type { RequestOf } from '../../../contract/endpoint.ts'
import { formatMoney, type Minor, toMajor, toMinor } from '../../../domain/money.ts'
import { isActive } from '../../../domain/order-states.ts'
import { priceOrder } from '../../../domain/pricing.ts'
import type { Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import type { Services } from '../../services.ts'
import { sha256 } from '../../tokens.ts'
import { type Customer, lockCustomer } from '../customers/customers.ts'
import { createOrder } from '../orders/create-order.ts'
import { ALL_STATES } from '../orders/states.ts'
import { orders } from '../orders/tables.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { checkCartAndLockStock } from './check-cart.ts'
import { requireTakingOrders } from './require-open.ts'

const MAX_OPEN_UNPAID_ORDERS = 10

type Cart = RequestOf<typeof placeOrder>['body']

interface Placing {
  outlet: Outlet
  customer: Customer
  currency: string
  idempotencyKey: string
  cart: Cart
}

/** Returns the order's id: a new one, or the one that this key and cart made before. */
export function placeOrderOnce({ db, jobs, clock }: Services, placing: Placing): Promise<number> {
  const { outlet, customer, currency, idempotencyKey, cart } = placing
  const cartFingerprint = fingerprintOf(outlet, cart)
  return db.transact(async (tx) => {
    // One customer's orders take turns, so a repeat finds the first and the cap on open orders holds.
    if (!(await lockCustomer(tx, customer.id))) throw new ApiError('TOKEN_INVALID')
    // Before any other check: an order that exists is returned, whatever has changed since.
    const [earlier] = await tx
      .select({ id: orders.id, cartFingerprint: orders.cartFingerprint })
      .from(orders)
      .where(and(eq(orders.customerId, customer.id), eq(orders.idempotencyKey, idempotencyKey)))
    if (earlier?.cartFingerprint === cartFingerprint) return earlier.id
    if (earlier)
      throw new ApiError('IDEMPOTENCY_KEY_REUSED', undefined, { data: () => ({ order_id: earlier.id }) })

    const now = clock()
    requireCashPickUp(cart)
    requireTakingOrders(outlet, now)
    await requireRoomForAnother(tx, customer)
    const lines = await checkCartAndLockStock(tx, outlet.id, cart.items)
    const totals = priceOrder(lines, outlet.pricing)
    if (totals.total !== toMinor(cart.total, currency)) throw totalChanged(totals.total, currency)

    const draft = { outlet, customer, currency, idempotencyKey, cartFingerprint, lines, totals }
    return (await createOrder(tx, jobs, { ...draft, notes: cart.notes ?? '' }, now)).id
  })
}

/** What was asked for, and nothing that a client may work out again between tries, such as the total. */
function fingerprintOf(outlet: Outlet, cart: Cart): string {
  const lines = cart.items.map((line) => [
    line.product_id,
    line.product_variant_id,
    line.product_combo_id,
    line.qty,
    (line.addons ?? []).map((addon) => addon.id).toSorted((a, b) => a - b),
    (line.product_combo_items ?? []).map((choice) => [choice.id, choice.variant_id]),
    line.note ?? '',
  ])
  return sha256(
    JSON.stringify([outlet.id, lines, cart.remark, cart.notes ?? '', cart.payment.payment_mode_id]),
  )
}

function requireCashPickUp(cart: Cart): void {
  if (!cart.remark || cart.without_shipping === 1) throw new ApiError('SHIPPING_NOT_CHOSEN')
  if (cart.remark !== 'SELF PICK-UP') throw new ApiError('SHIPPING_NOT_AVAILABLE')
  if (cart.payment.payment_mode_id !== CASH_MODE_ID) throw new ApiError('PAYMENT_NOT_AVAILABLE')
}

async function requireRoomForAnother(tx: Tx, customer: Customer): Promise<void> {
  const open = await tx.$count(
    orders,
    and(
      eq(orders.customerId, customer.id),
      isNull(orders.paidAt),
      inArray(orders.state, ALL_STATES.filter(isActive)),
    ),
  )
  if (open >= MAX_OPEN_UNPAID_ORDERS) throw new ApiError('TOO_MANY_OPEN_ORDERS')
}

function totalChanged(total: Minor, currency: string): ApiError {
  const shown = formatMoney(total, currency)
  return new ApiError(
    'TOTAL_CHANGED',
    {
      en: `The total is now ${shown}. Please check it and order again.`,
      id: `Total belanja berubah menjadi ${shown}. Silakan cek, lalu pesan lagi.`,
    },
    { data: () => ({ total: toMajor(total, currency) }) },
  )
}
