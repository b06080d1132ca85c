import { inArray } from 'drizzle-orm'
import { listOwedRefunds, retryRefund } from '../../../contract/console/orders.ts'
import { markRefundSent } from '../../../contract/payments.ts'
import type { Api } from '../../http/api.ts'
import { pageFrom, pageMeta } from '../../http/paging.ts'
import type { Services } from '../../services.ts'
import { findOrders, requireOrder } from '../orders/find-orders.ts'
import { outletIdsOf, theirOrder, toStaffOrder } from '../orders/staff-orders.ts'
import { orders } from '../orders/tables.ts'
import { owedRefunds, owedRefundTotals } from './owed-refunds.ts'
import { requireRefund } from './refunds.ts'
import { askGatewayAgain, recordRefundSent } from './staff-refunds.ts'

export function refundRoutes(api: Api, services: Services): void {
  const { db } = services

  api.console(listOwedRefunds, async ({ staff, query, locale }) => {
    const page = pageFrom(query)
    const owed = await owedRefunds(db, outletIdsOf(staff), page)
    const orderIds = owed.map((refund) => refund.orderId)
    const found = await findOrders(db, { where: inArray(orders.id, orderIds), limit: page.size })
    const rows = found.flatMap((each) => {
      const order = toStaffOrder(services, each, locale)
      return order.refunds.map((refund, index) => ({
        order,
        refund,
        gateway_outcome: each.payments.refunds[index]?.gatewayOutcome ?? null,
      }))
    })
    return {
      data: owed.flatMap(({ id }) => rows.filter((row) => row.refund.id === id)),
      meta: pageMeta(page, (await owedRefundTotals(db, outletIdsOf(staff))).count),
    }
  })

  for (const [endpoint, act] of [
    [markRefundSent, recordRefundSent],
    [retryRefund, askGatewayAgain],
  ] as const) {
    api.console(endpoint, async ({ staff, params, locale }) => {
      const which = theirOrder(staff, params.id)
      await act(services, await requireRefund(db, which, params.refund_id), staff)
      return { data: toStaffOrder(services, await requireOrder(db, which), locale) }
    })
  }
}
