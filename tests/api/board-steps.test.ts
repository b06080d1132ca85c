import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { getBoard, moveOrder, type StaffEvent } from '../../src/contract/console/shift.ts'
import { getStaffOrder, undoStep } from '../../src/contract/console/board.ts'
import { cancelOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import { atOnce } from './support/at-once.ts'
import { outcomeOf } from './support/client.ts'
import { walkIn } from './support/courier-shop.ts'
import { buy, by, payInSandbox, useServerWithXendit } from './support/payments.ts'
import { openShop, type Staff } from './support/shop.ts'

const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

/** What the console sends for a tap on this card. */
const tap = ({ id, status_mark: from }: WireOrder, event: StaffEvent) => ({
  params: { id },
  body: { event, from, step_id: randomUUID(), undoable: true, reason: 'Habis', restock: true },
})
const undoing = ({ params, body }: ReturnType<typeof tap>) => ({ params, body: { step_id: body.step_id } })

async function tapAndUndo(staff: Staff, order: WireOrder, event: StaffEvent) {
  const step = tap(order, event)
  await staff.call(moveOrder, step)
  server.now += 5000
  await server.runJobs()
  const { data } = await staff.call(undoStep, undoing(step))
  await server.runJobsAfter(1)
  return data
}

async function cashOrder() {
  const shop = await openShop(server)
  const guest = await shop.guest()
  return { shop, guest, staff: await shop.staff(), order: await guest.order([await shop.line('Croissant')]) }
}

test('staff see a step at once, and it takes effect by itself a few seconds later, as of the tap', async () => {
  const { shop, guest, staff, order } = await cashOrder()
  const step = tap(await staff.move(order, 'accept', 'ready'), 'hand_over')
  const seen = { status_mark: 'picked_up', is_paid: 1, payment_date: '2025-01-10T10:00:00+07:00' }
  expect((await staff.call(moveOrder, step)).data).toMatchObject(seen)
  expect(await (await shop.staff('kemang')).call(getBoard, { query: {} })).toMatchObject({
    data: [{ ...seen, undoable_step_id: step.body.step_id }],
    counts: { ready: 0 },
  })
  expect(await guest.reread(order)).toMatchObject({ status_mark: 'ready_to_pickup', is_paid: 0 })

  await server.restart(server.services.config)
  await server.runJobsAfter(1)
  expect(await guest.reread(order)).toMatchObject(seen)
  expect((await staff.refusal(undoStep, undoing(step))).message).toContain('too late to undo')
})

test('every step can be undone, leaving stock, cash and the shopper’s order as they were', async () => {
  const { shop, guest, staff, order } = await cashOrder()
  const books = async () => ({
    order: { ...(await guest.reread(order)), server_time: '' },
    stock: await shop.stockOf('Croissant'),
    cash: await server.query('select amount from payments where order_id = $1', [order.id]),
  })
  let card = order
  for (const event of ['accept', 'ready', 'hand_over', 'complete'] as const) {
    const before = await books()
    for (const undone of [event, event === 'accept' ? 'reject' : 'cancel'] as const) {
      expect((await tapAndUndo(staff, card, undone)).status_mark).toBe(card.status_mark)
      expect(await books()).toEqual(before)
    }
    card = await staff.move(card, event)
  }
  expect(card.translogs.filter(({ event }) => event === 'undo')).toHaveLength(8)
})

test('no refund is sent for a rejection that is undone, and the order still runs out of time', async () => {
  const shop = await openXenditShop()
  const { order, shopper } = await buy(shop, by('DANA'))
  await deliver(shop, xendit.last.pay())
  const paid = await shopper.reread(order)
  expect((await tapAndUndo(await shop.staff(), paid, 'reject')).refunds).toEqual([])
  expect(xendit.refunds).toEqual([])
  await server.runJobsAfter(29)
  expect((await shopper.reread(order)).cancelled_by).toBe('system')
})

test('no courier is booked for an acceptance that is undone', async () => {
  const buyer = await walkIn(server)
  const { shop, guest, items } = buyer
  const order = await guest.order(items, 'kemang', buyer.delivery('kurir-uji:instant'))
  await payInSandbox(server, order)
  const staff = await shop.staff()
  const bookings = () => server.query('select from courier_bookings where order_id = $1', [order.id])
  const card = await tapAndUndo(staff, await guest.reread(order), 'accept')
  expect(await bookings()).toHaveLength(0)
  await staff.call(moveOrder, tap(card, 'accept'))
  await server.runJobsAfter(1)
  expect(await bookings()).toHaveLength(1)
})

test('a step taken in time beats the timer and the shopper, and the next step confirms it', async () => {
  const { shop, guest, staff, order } = await cashOrder()
  server.passMinutes(30)
  const accept = tap(order, 'accept')
  const { data: accepted } = await staff.call(moveOrder, accept)
  await server.runJobs()
  expect((await guest.refusal(cancelOrder, { params: accept.params })).tag).toBe('ORDER_NOT_CANCELLABLE')
  expect((await guest.reread(order)).status_mark).toBe('waiting_confirmation_resto')

  const ready = tap(accepted, 'ready')
  await staff.call(moveOrder, ready)
  expect((await staff.refusal(undoStep, undoing(accept))).status).toBe(409)
  expect((await staff.call(undoStep, undoing(ready))).data.status_mark).toBe('processed')
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 1 })
})

test('a second device on one login is told what happened, and a retry of one tap is no conflict', async () => {
  const { staff, order } = await cashOrder()
  const [first, second] = [tap(order, 'accept'), tap(order, 'accept')]
  await staff.call(moveOrder, first)
  for (const minutes of [0, 1]) {
    await server.runJobsAfter(minutes)
    expect((await staff.refusal(moveOrder, second)).message).toContain('Last step: Order accepted (Budi)')
    expect((await staff.call(moveOrder, first)).data.translogs).toHaveLength(2)
  }
  await staff.move(order, 'ready')
  expect((await staff.call(moveOrder, first)).data.status_mark).toBe('ready_to_pickup')
})

test('of two taps at the same moment, one is taken', async () => {
  const { staff, order } = await cashOrder()
  const taps = [tap(order, 'accept'), tap(order, 'reject')].map((step) => () => staff.send(moveOrder, step))
  expect((await atOnce(server, 'orders', taps)).map(outcomeOf).toSorted()).toEqual([
    'ORDER_STATE_CONFLICT',
    'ok',
  ])
})

test('a late copy of a tap does not bring back a step that was undone', async () => {
  const { staff, order } = await cashOrder()
  const step = tap(order, 'reject')
  await staff.call(moveOrder, step)
  await staff.call(undoStep, undoing(step))
  await staff.call(undoStep, undoing(step))
  const { data } = await staff.call(moveOrder, step)
  expect(data.translogs.map(({ event }) => event)).toEqual(['place', 'undo'])
})

test('a step is refused if the order has left the state in which it was seen', async () => {
  const { staff, order } = await cashOrder()
  const cancel = tap(await staff.move(order, 'accept'), 'cancel')
  await staff.move(order, 'ready', 'hand_over')
  expect((await staff.refusal(moveOrder, cancel)).message).toContain('is now "Picked up"')
})

test("another outlet's staff can neither read an order nor undo its step", async () => {
  const { shop, staff, order } = await cashOrder()
  const step = tap(order, 'accept')
  await staff.call(moveOrder, step)
  const other = await shop.staff('dago')
  expect((await other.refusal(undoStep, undoing(step))).status).toBe(404)
  expect((await other.refusal(getStaffOrder, { params: step.params })).status).toBe(404)
})
