import { getBoard, moveOrder } from '../../../contract/console.ts'
import { enterWaybill, searchOrders } from '../../../contract/console/orders.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Api } from '../../http/api.ts'
import { ApiError, invalidField } from '../../http/api-error.ts'
import type { Services } from '../../services.ts'
import { owedRefundTotals } from '../payments/owed-refunds.ts'
import { applyEvent } from './apply-event.ts'
import { boardOrders, isSelfAccepted } from './board.ts'
import { type Order, type OrderLog, requireOrder } from './find-orders.ts'
import { recordOrderActivity } from './record-step.ts'
import { ordersMatching } from './search.ts'
import { outletIdsOf, requireTheirOutlet, theirOrder, toStaffOrder } from './staff-orders.ts'
import { isSideStep } from './tables.ts'
import { EVENT_TEXTS, STATE_TEXTS, SYSTEM_NAME } from './texts.ts'
import { saveWaybill } from './waybill.ts'

const FOUND_AT_ONCE = 30

export function boardRoutes(api: Api, services: Services): void {
  const { db, jobs, clock } = services

  api.console(getBoard, async ({ staff, query, locale }) => {
    const outletIds = query.url_id
      ? [(await requireTheirOutlet(db, staff, query.url_id)).id]
      : outletIdsOf(staff)
    const board = await boardOrders(db, outletIds)
    return {
      data: board.map((order) => toStaffOrder(services, order, locale)),
      self_accepted: board.filter(isSelfAccepted).map((order) => order.id),
      refunds_owed: (await owedRefundTotals(db, outletIds)).count,
    }
  })

  api.console(searchOrders, async ({ staff, query, locale }) => {
    const found = await ordersMatching(db, outletIdsOf(staff), query.q, FOUND_AT_ONCE + 1)
    return {
      data: found.slice(0, FOUND_AT_ONCE).map((order) => toStaffOrder(services, order, locale)),
      has_more: found.length > FOUND_AT_ONCE,
    }
  })

  api.console(moveOrder, ({ staff, params, body: { event, reason, restock }, locale }) => {
    if (event === 'cancel' && !reason) {
      throw invalidField('reason', { en: 'is required to cancel', id: 'wajib diisi untuk membatalkan' })
    }
    const which = theirOrder(staff, params.id)
    return db.transact(async (tx) => {
      const details = { staffId: staff.id, staffName: staff.name, reason: reason || undefined, restock }
      const outcome = await applyEvent(tx, jobs, which, { event, actor: 'staff', at: clock(), ...details })
      const order = await requireOrder(tx, which)
      const last = order.logs.findLast((log) => !isSideStep(log.event))
      // Their own step, sent twice, is no conflict. A colleague's is, or both would make the order.
      if (outcome === 'refused' || last?.staffId !== staff.id) throw overtaken(order, last)
      if (outcome === 'moved')
        await recordOrderActivity(tx, { step: event, order, staff, detail: reason }, clock())
      return { data: toStaffOrder(services, order, locale) }
    })
  })

  api.console(enterWaybill, ({ staff, params, body, locale }) =>
    db.transact(async (tx) => {
      await saveWaybill(tx, staff, params.id, body, clock())
      return { data: toStaffOrder(services, await requireOrder(tx, theirOrder(staff, params.id)), locale) }
    }),
  )
}

function overtaken({ number, state, customerName }: Order, last: OrderLog | undefined): ApiError {
  const lastStep = (locale: Locale): string => {
    const who = last?.staffName ?? (last?.actor === 'shopper' ? customerName : SYSTEM_NAME[locale])
    return `${EVENT_TEXTS[last?.event ?? 'place'][locale]} (${who})`
  }
  return new ApiError('ORDER_STATE_CONFLICT', {
    en: `Nothing was changed: order ${number} is now "${STATE_TEXTS[state].en}". Last step: ${lastStep('en')}.`,
    id: `Tidak ada yang diubah: status pesanan ${number} sekarang "${STATE_TEXTS[state].id}". Langkah terakhir: ${lastStep('id')}.`,
  })
}
