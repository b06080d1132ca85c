import { getStaffOrder } from '../../../src/contract/console/board.ts'
import { getDayReport } from '../../../src/contract/console/reports.ts'
import { getBoard, moveOrder } from '../../../src/contract/console/shift.ts'
import { takeOrder } from '../../../src/contract/console/staff-orders.ts'
import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import { changePayment, type WirePayment } from '../../../src/contract/shop/payments.ts'
import type { OutletBlueprint, StoreBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import { CAFE } from './cafe.ts'
import { DELIVERING_OUTLETS } from './courier-shop.ts'
import { OWN_ACCOUNTS } from './direct.ts'
import { RINA } from './members.ts'
import { checkBooksAfterEach } from './payments.ts'
import { useServer } from './server.ts'
import { openShop, type Shopper, type Staff } from './shop.ts'
import { type Taking, takingOf } from './staff-orders.ts'

const AT_KEMANG = { query: { url_id: 'kemang' } }
const CAKE = { name: 'Cake', prepayPercent: 40, variants: [{ price: 200_000 }] }

/** A server for the file, and a way to open a store where staff take orders. */
export function useCounter() {
  const server = useServer()
  checkBooksAfterEach(server)

  async function openCounter(kemang: Partial<OutletBlueprint> = {}, store: Partial<StoreBlueprint> = {}) {
    const [first, ...others] = DELIVERING_OUTLETS
    const shop = await openShop(server, {
      ...OWN_ACCOUNTS,
      outlets: [{ ...first!, ...kemang }, ...others],
      products: [...CAFE.products, CAKE],
      members: [RINA],
      ...store,
    })
    const staff = await shop.staff('kemang')
    const coffee = [await shop.line('Americano')]
    const refusalOf = async (choices: Taking, items = coffee) =>
      staff.refusal(takeOrder, await takingOf(staff, items, { total: 15_000, ...choices }))
    return { shop, staff, coffee, refusalOf }
  }

  return { server, openCounter }
}

export const reread = async (staff: Staff, { id }: WireOrder) =>
  (await staff.call(getStaffOrder, { params: { id } })).data
export const board = (staff: Staff) => staff.call(getBoard, { query: {} })
export const report = async (staff: Staff) => (await staff.call(getDayReport, AT_KEMANG)).data
export const takings = async (staff: Staff) =>
  (await report(staff)).takings.map(({ code, amount, confirmed_by: who }) => [code, amount, who])
export const pay = async (holder: Shopper, { id }: WireOrder, payment: WirePayment) =>
  (await holder.call(changePayment, { params: { id }, body: { payment } })).data
export const cancel = async (staff: Staff, { id }: WireOrder) =>
  (await staff.call(moveOrder, { params: { id }, body: { event: 'cancel', reason: 'Not wanted' } })).data
