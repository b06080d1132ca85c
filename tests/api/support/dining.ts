import { getStaffOrder } from '../../../src/contract/console/board.ts'
import { refundOrder } from '../../../src/contract/console/refunds.ts'
import { getDayReport } from '../../../src/contract/console/reports.ts'
import { moveOrder } from '../../../src/contract/console/shift.ts'
import { closeSitting } from '../../../src/contract/console/tables.ts'
import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import type { OutletBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import { saveProviderKeys } from '../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { join, ON_THE_BILL, tillFor } from './bills.ts'
import { OWN_ACCOUNTS } from './direct.ts'
import { useMidtrans } from './midtrans.ts'
import { rigFor, useServerWith } from './payments.ts'
import { openRoom, sitDown, tableOnFloor } from './tables.ts'

export const AT_KEMANG = { query: { url_id: 'kemang' } }
export const SERVE = ['accept', 'ready', 'hand_over'] as const

export const owed = ({ refunds }: WireOrder) =>
  refunds.map(({ reason, amount, status }) => [reason, amount, status])

/** A server for the file, with a gateway, and a way to seat a party that pays at the end. */
export function useDining() {
  const midtrans = useMidtrans()
  const { server, deliver } = rigFor(useServerWith(midtrans), midtrans)

  /** Ani has had an Americano for Rp 15.000, and Budi two croissants for Rp 37.000. Both are served. */
  async function dine(kemang: Partial<OutletBlueprint> = {}) {
    const shop = await openRoom(
      server,
      { billsAtEnd: true, ...kemang },
      { ...OWN_ACCOUNTS, uniqueRupiah: true },
    )
    await saveProviderKeys(server.services, shop.store.id, midtrans.id, midtrans.keys.test)
    const staff = await shop.staff()
    const ani = await sitDown(shop)
    const americano = [await shop.line('Americano')]
    const first = await staff.move(await ani.round(americano, ON_THE_BILL), ...SERVE)
    const budi = await join(shop, ani)
    const second = await staff.move(
      await budi.round([await shop.line('Croissant', { qty: 2 })], ON_THE_BILL),
      ...SERVE,
    )
    server.passMinutes(1)
    const till = tillFor(staff, (await tableOnFloor(staff)).sitting!.id)
    const read = async ({ id }: { id: number }) => (await staff.call(getStaffOrder, { params: { id } })).data
    return {
      shop,
      staff,
      ani,
      budi,
      first,
      second,
      till,
      read,
      another: () => ani.round(americano, ON_THE_BILL),
      report: async () => (await staff.call(getDayReport, AT_KEMANG)).data,
      close: () => staff.call(closeSitting, { params: till.params }),
      cancel: ({ id }: WireOrder, more = {}) =>
        staff.call(moveOrder, { params: { id }, body: { event: 'cancel', reason: 'Wrong table', ...more } }),
      refundLine: ({ id }: WireOrder, more = {}) =>
        staff.call(refundOrder, {
          params: { id },
          body: {
            by: 'lines',
            lines: [{ position: 0, qty: 1 }],
            reason: 'Stale',
            seen_credit_notes: 0,
            ...more,
          },
        }),
    }
  }

  return { midtrans, server, deliver, dine }
}
