import { and, eq, inArray, type SQL } from 'drizzle-orm'
import type { WireOrder } from '../../../contract/shop/orders.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { createView } from '../../platform/http/view.ts'
import type { Services } from '../services.ts'
import { type Outlet, requireOutlet } from '../stores/outlets/outlets.ts'
import type { StaffMember } from '../identity/staff/logins.ts'
import type { Order } from './find-orders.ts'
import { paidAtAfter } from './states.ts'
import { orders } from './tables.ts'
import { toWireOrder } from '../order-views/wire.ts'

export function outletIdsOf(staff: StaffMember): number[] {
  return staff.outlets.map((outlet) => outlet.id)
}

export async function requireTheirOutlet(db: Db, staff: StaffMember, urlId: string): Promise<Outlet> {
  const outlet = await requireOutlet(db, staff.store.id, urlId, { retiredToo: true })
  if (!outletIdsOf(staff).includes(outlet.id)) throw new ApiError('FORBIDDEN')
  return outlet
}

/** Matches nothing unless they work at the order's outlet. */
export function theirOrder(staff: StaffMember, id: number): SQL | undefined {
  return and(eq(orders.id, id), inArray(orders.outletId, outletIdsOf(staff)))
}

/** With any held step shown as taken. Shoppers see it only once it is confirmed. */
export function asStaffSeeIt(order: Order): Order {
  if (!order.heldStep) return order
  const { event, state, at, staffId, staffName, stepId, reason = null } = order.heldStep
  const movedAt = new Date(at)
  const log = { id: 0, orderId: order.id, event, state, staffId, staffName, stepId, reason, at: movedAt }
  return {
    ...order,
    state,
    movedAt,
    paidAt: paidAtAfter(order, event, at),
    logs: [...order.logs, { ...log, actor: 'staff' }],
  }
}

export function toStaffOrder({ config, clock }: Services, order: Order, locale: Locale): WireOrder {
  return toWireOrder(
    asStaffSeeIt(order),
    'staff',
    createView(locale, order.currency, config.publicUrl, clock()),
  )
}
