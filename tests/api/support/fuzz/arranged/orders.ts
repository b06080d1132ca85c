import { randomUUID } from 'node:crypto'
import { moveOrder } from '../../../../../src/contract/console/shift.ts'
import { walkIn } from '../../courier-shop.ts'
import { connect } from '../../integrations.ts'
import { RINA } from '../../members.ts'
import { acceptedDelivery, JOKO } from '../../riders.ts'
import { changeRequest, editOf } from '../../changes.ts'
import { take, takingOf } from '../../staff-orders.ts'
import type { Rig } from '../rig.ts'
import { type Arrange, type Arranged, type Arrangements, withCashOrder } from './arrangement.ts'

const withCart: Arrange = async ({ server }) => {
  const { guest, items } = await walkIn(server)
  return { from: guest, ...(await guest.checkout(items)) } as Arranged
}

const withStaffCart: Arrange = async ({ server }) => {
  const { shop, items } = await walkIn(server)
  const from = await shop.staff()
  const delivery = {
    way: 'delivery',
    address: 'Jl. Bangka 5 (-6.2900, 106.8100)',
    phone: RINA.phone,
  } as const
  return { from, ...(await takingOf(from, items, delivery)) }
}

/** Accepted, and then left without a driver. */
async function withStrandedDelivery({ server }: Rig): Promise<Arranged> {
  const buyer = await walkIn(server)
  const from = await buyer.shop.staff()
  const order = await from.move(await buyer.paidOrder('kurir-uji:instant'), 'accept')
  await server.runJobs()
  const page = (await buyer.guest.reread(order)).shipping_log?.shipper.order.live_tracking ?? ''
  await server.deliver({ method: 'POST', url: `${page.split('?')[0]}/no-driver` })
  return { from, params: { id: order.id } }
}

export const ORDERS: Arrangements = {
  'POST /openorder': withCart,
  'POST /openorder/calculation': withCart,
  'POST /openorder/times': withCart,
  'POST /staff-orders': withStaffCart,
  'POST /staff-orders/quote': withStaffCart,
  'POST /staff-orders/rates': withStaffCart,
  'POST /staff-orders/times': withStaffCart,
  async 'POST /orders/:id/link'({ server }) {
    const { shop, items } = await walkIn(server)
    const from = await shop.staff()
    return { from, params: { id: (await take(from, items)).id } }
  },
  async 'POST /orders/:id/events'(rig) {
    const { from, params } = await withCashOrder(rig)
    const step = { from: 'waiting_confirmation_resto', step_id: randomUUID(), undoable: true }
    return { from, params, body: { event: 'reject', reason: 'Closed', ...step } }
  },
  async 'POST /api/v1/orders/:id/steps'(rig) {
    const { from, params } = await withCashOrder(rig)
    return { headers: (await connect(from)).headers, params, body: { step: 'accept' } }
  },
  async 'POST /orders/:id/undo'(rig) {
    const { from, params } = await withCashOrder(rig)
    const body = { step_id: randomUUID() }
    await from.call(moveOrder, { params, body: { event: 'accept', undoable: true, ...body } })
    return { from, params, body }
  },
  async 'POST /orders/:id/changes/preview'(rig) {
    const { from, params, order } = await withCashOrder(rig)
    return { from, params, body: editOf(order, { quantities: [{ position: 0, qty: 2 }], restock: true }) }
  },
  async 'POST /orders/:id/changes'(rig) {
    const { from, order } = await withCashOrder(rig)
    return { from, ...(await changeRequest(from, order, { quantities: [{ position: 0, qty: 2 }] })) }
  },
  'POST /orders/:id/courier': withStrandedDelivery,
  async 'POST /orders/:id/start'(rig) {
    const { order, ...arranged } = await withCashOrder(rig)
    await arranged.from.move(order, 'accept')
    return arranged
  },
  async 'PUT /orders/:id/time'(rig) {
    const date = new Date(rig.server.now + 2 * 86_400_000).toISOString().slice(0, 10)
    return { ...(await withCashOrder(rig)), body: { date, time: '09:00', replaces: null } }
  },
  'PUT /orders/:id/waybill': withStrandedDelivery,
  async 'PUT /orders/:id/rider'({ server }) {
    const { staff, order } = await acceptedDelivery(server)
    return { from: staff, params: { id: order.id }, body: { rider: JOKO, replaces: null } }
  },
}
