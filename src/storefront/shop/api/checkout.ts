import { is } from 'superstruct'
import { hasTag } from '../../../contract/api-error.ts'
import {
  calculateOrder,
  listPaymentModes,
  placeOrder,
  type WireCartLine,
} from '../../../contract/checkout.ts'
import { LineFaults } from '../../../contract/errors.ts'
import type { Line } from '../../../domain/line.ts'
import { type Minor, toMajor, toMinor } from '../../../domain/money.ts'
import type { Totals } from '../../../domain/pricing.ts'
import type { Query } from '../queries.ts'
import { type Order, toOrder } from './orders.ts'
import type { StoreApi } from './store.ts'

export const QUOTE_KEY = 'quote/'

export interface Quote {
  /** Today's, in the order of the lines. */
  unitPrices: Minor[]
  totals: Totals
}

export interface PaymentMethod {
  id: number
  code: string
  name: string
  enabled: boolean
}

export interface OrderDraft {
  outlet: string
  lines: Line[]
  notes: string
  /** What the shopper saw. */
  total: Minor
  paymentMethodId: number
}

export function quoteQuery(api: StoreApi, outlet: string, lines: readonly Line[]): Query<Quote> {
  const items = lines.map(toWireLine)
  const minor = (amount: number): Minor => toMinor(amount, api.currency)
  return {
    key: `${QUOTE_KEY}${outlet}/${JSON.stringify(items)}`,
    async load() {
      const body = { items, remark: 'SELF PICK-UP' } as const
      const { data } = await api.call(calculateOrder, { query: { url_id: outlet }, body })
      return {
        unitPrices: data.items.map((item) => minor(item.price)),
        totals: {
          subtotal: minor(data.subtotal),
          saleDiscount: minor(data.discount_sales),
          serviceCharge: minor(data.service_charge_amount),
          tax: minor(data.tax),
          taxIncluded: data.is_tax_include === 1,
          rounding: minor(data.rounded_amount),
          total: minor(data.total),
        },
      }
    },
  }
}

export function paymentMethodsQuery(api: StoreApi, outlet: string): Query<PaymentMethod[]> {
  return {
    key: `payment-methods/${outlet}`,
    async load() {
      const { data } = await api.call(listPaymentModes, { query: { url_id: outlet } })
      return data.map(({ payment_id, code, name, enabled }) => ({
        id: payment_id,
        code,
        name,
        enabled: enabled === 1,
      }))
    },
  }
}

export async function submitOrder(api: StoreApi, draft: OrderDraft, idempotencyKey: string): Promise<Order> {
  const { data } = await api.call(placeOrder, {
    query: { url_id: draft.outlet },
    headers: { 'idempotency-key': idempotencyKey },
    body: {
      items: draft.lines.map(toWireLine),
      remark: 'SELF PICK-UP',
      without_shipping: 0,
      notes: draft.notes,
      total: toMajor(draft.total, api.currency),
      payment: { payment_mode_id: draft.paymentMethodId },
    },
  })
  return toOrder(api, data)
}

/** What the server has against each line, by the line's place in the cart. */
export function lineFaultsIn(error: unknown): Map<number, string> {
  const data = hasTag(error, 'CART_INVALID', 'STOCK_NOT_ENOUGH') ? error.data : null
  return new Map(is(data, LineFaults) ? data.lines.map(({ index, message }) => [index, message]) : [])
}

function toWireLine(line: Line): WireCartLine {
  const common = { qty: line.quantity, note: line.note }
  return line.kind === 'product'
    ? {
        ...common,
        product_id: line.itemId,
        product_variant_id: line.variantId,
        addons: line.addons.map(({ id }) => ({ id })),
      }
    : {
        ...common,
        product_combo_id: line.itemId,
        product_combo_items: line.parts.map((part) => ({ id: part.productId, variant_id: part.variantId })),
      }
}
