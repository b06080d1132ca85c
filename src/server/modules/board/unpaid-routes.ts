import {
  clearUnpaidOrders,
  getUnpaidAlerts,
  liftOrderBlocks,
  listUnpaidOrders,
  MAX_CLEARED_AT_ONCE,
} from '../../../contract/console/unpaid-orders.ts'
import { formatMoney } from '../../../domain/money.ts'
import { zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import { groupBy } from '../../platform/group-by.ts'
import { type Api, outletIdsOf, recordActivity, requireTheirOutlet } from '../identity/index.ts'
import {
  activeBlocks,
  clearOrders,
  coversEveryGuest,
  findClearable,
  findSuspects,
  liftBlocks,
} from '../orders/index.ts'
import type { Services } from '../services.ts'

export function unpaidOrderRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  api.console(getUnpaidAlerts, async ({ staff }) => {
    const outletIds = outletIdsOf(staff)
    const suspects = await findSuspects(db, outletIds)
    const blocks = await activeBlocks(db, outletIds, clock())
    const alerts = staff.outlets.map(({ id, urlId, name }) => ({
      url_id: urlId,
      name,
      suspects: suspects.filter(({ outletId }) => outletId === id).length,
      is_blocking: blocks.some(({ outletId }) => outletId === id),
    }))
    return { data: alerts.filter((alert) => alert.suspects > 0 || alert.is_blocking) }
  })

  api.console(listUnpaidOrders, async ({ staff, query }) => {
    const outlet = await requireTheirOutlet(db, staff, query.url_id)
    const stamp = (at: Date): string => zonedTimestamp(at.getTime(), outlet.schedule.timeZone)
    const found = await findClearable(db, outlet.id, MAX_CLEARED_AT_ONCE + 1)
    const bySource = groupBy(found.slice(0, MAX_CLEARED_AT_ONCE), ({ order }) => order.placedFrom)
    const sources = [...bySource].map(([source, rows]) => ({
      is_known: source !== null,
      orders: rows.map(({ order, ...row }) => ({
        id: order.id,
        order_no: order.number,
        customer_name: order.customerName,
        status_mark: order.state,
        is_claimed: order.claimedAt !== null,
        units: row.units,
        ftotal_amount: formatMoney(order.total, order.currency),
        created_at: stamp(order.createdAt),
      })),
    }))
    const blocks = (await activeBlocks(db, [outlet.id], clock())).map((block) => ({
      id: block.id,
      order_no: coversEveryGuest(block) ? null : block.orderNumber,
      ends_at: stamp(block.expiresAt),
    }))
    return {
      data: {
        sources: sources.toSorted((a, b) => b.orders.length - a.orders.length),
        has_more: found.length > MAX_CLEARED_AT_ONCE,
        blocks,
      },
    }
  })

  api.console(clearUnpaidOrders, async ({ staff, query, body }) => {
    const outlet = await requireTheirOutlet(db, staff, query.url_id)
    const orderIds = [...new Set(body.order_ids)]
    const blocksEveryGuest = body.block_every_guest ?? false
    const cleared = await clearOrders(services, {
      staff,
      outlet,
      orderIds,
      falseClaims: body.false_claims ?? [],
      blocksEveryGuest,
    })
    return { data: { cleared, kept: orderIds.length - cleared } }
  })

  api.console(liftOrderBlocks, async ({ staff, query, body }) => {
    const outlet = await requireTheirOutlet(db, staff, query.url_id)
    return db.transact(async (tx) => {
      const lifted = await liftBlocks(tx, outlet.id, body.block_ids)
      const action = {
        en: `Lifted a block on guests' cash orders at ${outlet.name}`,
        id: `Membuka blokir pesanan tunai tamu di ${outlet.name}`,
      }
      if (lifted > 0) await recordActivity(tx, staff, action, clock())
      return { data: { lifted } }
    })
  })
}
