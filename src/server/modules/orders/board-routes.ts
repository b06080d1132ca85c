import { and, eq, inArray } from 'drizzle-orm'
import { getBoard, moveOrder } from '../../../contract/console.ts'
import type { WireOrder } from '../../../contract/orders.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Api } from '../../http/api.ts'
import { ApiError, invalidField } from '../../http/api-error.ts'
import { createView } from '../../http/view.ts'
import type { Services } from '../../services.ts'
import { requireOutlet } from '../outlets/outlets.ts'
import { applyEvent } from './apply-event.ts'
import { boardOrders } from './board.ts'
import { type Order, requireOrder } from './find-orders.ts'
import { orders } from './tables.ts'
import { STATE_TEXTS } from './texts.ts'
import { toWireOrder } from './wire.ts'

export function boardRoutes(api: Api, { db, jobs, clock, config }: Services): void {
  const forStaff = (order: Order, locale: Locale): WireOrder =>
    toWireOrder(order, 'staff', createView(locale, order.currency, config.publicUrl, clock()))

  api.console(getBoard, async ({ staff, query, locale }) => {
    const allowed = staff.outlets.map((outlet) => outlet.id)
    const chosen = query.url_id ? await requireOutlet(db, staff.store.id, query.url_id) : null
    if (chosen && !allowed.includes(chosen.id)) throw new ApiError('FORBIDDEN')
    const board = await boardOrders(db, chosen ? [chosen.id] : allowed)
    return { data: board.map((order) => forStaff(order, locale)) }
  })

  api.console(moveOrder, ({ staff, params, body: { event, reason, restock }, locale }) => {
    if (event === 'cancel' && !reason) {
      throw invalidField('reason', { en: 'is required to cancel', id: 'wajib diisi untuk membatalkan' })
    }
    const which = and(
      eq(orders.id, params.id),
      inArray(
        orders.outletId,
        staff.outlets.map((outlet) => outlet.id),
      ),
    )
    return db.transact(async (tx) => {
      const details = { staffName: staff.name, reason: reason || undefined, restock }
      const outcome = await applyEvent(tx, jobs, which, { event, actor: 'staff', at: clock(), ...details })
      const order = await requireOrder(tx, which)
      if (outcome !== 'refused') return { data: forStaff(order, locale) }
      const state = STATE_TEXTS[order.state]
      throw new ApiError('ORDER_STATE_CONFLICT', {
        en: `That step is not open to order ${order.number}. Its status is now: ${state.en}.`,
        id: `Langkah itu tidak bisa dilakukan untuk pesanan ${order.number}. Statusnya sekarang: ${state.id}.`,
      })
    })
  })
}
