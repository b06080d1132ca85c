import { eq } from 'drizzle-orm'
import {
  calculateOrder,
  CASH_MODE_ID,
  listPaymentModes,
  placeOrder,
  type WireQuote,
} from '../../../contract/checkout.ts'
import { toFlag } from '../../../contract/fields.ts'
import type { Line } from '../../../domain/line.ts'
import { lineAmount, priceOrder, type Totals } from '../../../domain/pricing.ts'
import type { Api } from '../../http/api.ts'
import { ApiError } from '../../http/api-error.ts'
import type { View } from '../../http/view.ts'
import type { Services } from '../../services.ts'
import { requireOrder } from '../orders/find-orders.ts'
import { orders } from '../orders/tables.ts'
import { CASH_NAME } from '../orders/texts.ts'
import { toWireOrder } from '../orders/wire.ts'
import { requireOutlet } from '../outlets/outlets.ts'
import { checkCart } from './check-cart.ts'
import { placeOrderOnce } from './place-order.ts'

export function checkoutRoutes(api: Api, services: Services): void {
  const { db } = services

  api.shop(calculateOrder, async ({ store, query, body, view }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    if (body.remark === 'DELIVERY' && body.without_shipping === 0)
      throw new ApiError('SHIPPING_NOT_AVAILABLE')
    const lines = await checkCart(db, outlet.id, body.items)
    return { data: toWireQuote(lines, priceOrder(lines, outlet.pricing), view) }
  })

  api.shop(placeOrder, async ({ store, login, query, headers, body, view }) => {
    const id = await placeOrderOnce(services, {
      outlet: await requireOutlet(db, store.id, query.url_id),
      customer: login.customer,
      currency: store.currency,
      idempotencyKey: headers['idempotency-key'],
      cart: body,
    })
    return { data: toWireOrder(await requireOrder(db, eq(orders.id, id)), 'owner', view) }
  })

  api.shop(
    listPaymentModes,
    async ({ store, query, locale }) => {
      await requireOutlet(db, store.id, query.url_id)
      const cash = {
        payment_id: CASH_MODE_ID,
        code: 'CD',
        name: CASH_NAME[locale],
        enabled: toFlag(true),
        detail: [],
      }
      return { data: [cash] }
    },
    { shared: true },
  )
}

function toWireQuote(lines: Line[], totals: Totals, view: View): WireQuote {
  return {
    items: lines.map((line) => ({ price: view.major(line.unitPrice), amount: view.major(lineAmount(line)) })),
    subtotal: view.major(totals.subtotal),
    discount_sales: view.major(totals.saleDiscount),
    discount_voucher_amount: 0,
    discount_voucher_code: null,
    point_earn_expected: 0,
    trans_fee_amount: 0,
    service_charge_amount: view.major(totals.serviceCharge),
    tax: view.major(totals.tax),
    is_tax_include: toFlag(totals.taxIncluded),
    shipping_cost: 0,
    rounded_amount: view.major(totals.rounding),
    total: view.major(totals.total),
    ftotal: view.money(totals.total),
  }
}
