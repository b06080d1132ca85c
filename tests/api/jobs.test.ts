import { expect, test, vi } from 'vitest'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { getBoard } from '../../src/contract/console/shift.ts'
import { trackOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import { jobHandlers, startJobs } from '../../src/server/app/jobs.ts'
import { CAFE, everyDay } from './support/cafe.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'

const server = useServer()

async function track(shop: Shop, order: WireOrder): Promise<WireOrder> {
  return (await shop.call(trackOrder, { params: { token: order.tracking_token ?? '' } })).data
}

async function stateAfter(minutes: number, shop: Shop, order: WireOrder): Promise<string> {
  await server.runJobsAfter(minutes)
  return (await track(shop, order)).status_mark
}

test('an order that nobody answers for half an hour is cancelled, and its stock released', async () => {
  const shop = await openShop(server)
  const order = await (await shop.guest()).order([await shop.line('Last Slice')])

  expect(await stateAfter(29, shop, order)).toBe('waiting_confirmation_resto')
  expect(await stateAfter(1, shop, order)).toBe('cancelled')
  expect((await track(shop, order)).cancelled_by).toBe('system')
  expect(await shop.stockOf('Last Slice')).toEqual({ stock: 1, held: 0 })
})

test("only the outlet's open minutes count towards its time to answer", async () => {
  server.setTime('2025-01-10T21:55:00+07:00')
  const quick = {
    urlId: 'quick',
    name: 'Quick',
    answerMinutes: 15,
    schedule: { week: everyDay('08:00', '22:00') },
  }
  const shop = await openShop(server, { outlets: [...CAFE.outlets, quick] })
  const order = await (await shop.guest()).order([await shop.line('Americano')], 'quick')

  server.setTime('2025-01-11T08:00:00+07:00')
  expect(await stateAfter(9, shop, order)).toBe('waiting_confirmation_resto')
  expect(await stateAfter(1, shop, order)).toBe('cancelled')
})

test('an accepted order is left alone, and completes an hour after hand-over', async () => {
  const shop = await openShop(server)
  const staff = await shop.staff()
  const order = await (await shop.guest()).order([await shop.line('Americano')])
  await staff.move(order, 'accept')
  expect(await stateAfter(120, shop, order)).toBe('processed')

  await staff.move(order, 'ready', 'hand_over')
  expect(await stateAfter(59, shop, order)).toBe('picked_up')
  expect(await stateAfter(1, shop, order)).toBe('completed')
})

test('a job is lost with the transaction that asked for it', async () => {
  const { db, jobs } = server.services
  const doomed = db.transact(async (tx) => {
    await jobs.enqueue(tx, 'complete-order', { orderId: -1 }, server.now)
    throw new Error('changed its mind')
  })
  await expect(doomed).rejects.toThrow('changed its mind')
  expect(await server.query(`select from pgboss.job where data = '{"orderId": -1}'`)).toEqual([])
})

test('a job that fails is kept for another try', async () => {
  const { db, jobs } = server.services
  await db.transact((tx) => jobs.enqueue(tx, 'complete-order', { orderId: -2 }, server.now))
  await jobs.runDue({
    ...jobHandlers(server.services),
    'complete-order': () => Promise.reject(new Error('not now')),
  })
  expect(await server.query(`select state from pgboss.job where data = '{"orderId": -2}'`)).toEqual([
    { state: 'retry' },
  ])
})

test('a failed script of the queue does not spoil later queries', async () => {
  await server.services.db.executeSql('BEGIN; select 1 / 0; COMMIT;').catch(() => {})
  expect(await server.query('select 1 as one')).toEqual([{ one: 1 }])
})

test('after a restart, logins and orders are still there and timers fire by themselves', async () => {
  const shop = await openShop(server)
  const [visitor, guest, staff] = [await shop.visitor(), await shop.guest(), await shop.staff()]
  const items = [await shop.line('Croissant')]
  const order = await guest.order(items)

  await server.restart()
  expect(await guest.reread(order)).toEqual(order)
  expect((await visitor.checkout(items)).body.total).toBe(18_500)
  expect((await staff.call(getBoard, { query: {} })).data).toHaveLength(1)

  server.passMinutes(30)
  await startJobs(server.services)
  await vi.waitUntil(async () => (await guest.reread(order)).status_mark === 'cancelled', 30_000)
  await server.restart()
})

test('a job that is due starts once it is committed, without waiting for a poll', async () => {
  const { db, jobs } = server.services
  const handler = vi.fn<() => Promise<void>>(async () => {})
  vi.useFakeTimers({ toFake: ['setInterval'] })
  await jobs.work({ ...jobHandlers(server.services), 'accept-order': handler })
  vi.useRealTimers()
  await db.transact((tx) => jobs.enqueue(tx, 'accept-order', { orderId: -3 }, server.now))
  await vi.waitFor(() => expect(handler).toHaveBeenCalledWith({ orderId: -3 }), 30_000)
  await server.restart()
})

test('logins that ended long ago are forgotten, and living ones kept', async () => {
  const shop = await openShop(server)
  const old = await shop.guest()
  server.setTime('2025-09-01T10:00:00+07:00')
  const recent = await shop.guest()
  expect((await old.refusal(getCustomer)).tag).toBe('TOKEN_EXPIRED')

  await jobHandlers(server.services)['forget-expired']({})
  expect((await old.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
  expect((await recent.call(getCustomer, {})).data.name).toBe('Sari Dewi')
})
