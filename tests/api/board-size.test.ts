import { expect, onTestFinished, test } from 'vitest'
import { getBoard, moveOrder } from '../../src/contract/console/shift.ts'
import { getStaffOrder, listLane } from '../../src/contract/console/board.ts'
import { searchOrders } from '../../src/contract/console/orders.ts'
import { MAX_NOTE_LENGTH } from '../../src/domain/limits.ts'
import { addHistory } from './support/long-history.ts'
import { by, payInSandbox } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'

const server = useServer()
const ids = (reply: { data: { id: number }[] }) => reply.data.map(({ id }) => id)

/** Older copies of one order, all waiting for an answer. */
async function flood(shop: Shop, count: number, lineCount: number) {
  const line = await shop.line('Americano')
  const lines = Array.from({ length: lineCount }, (_, index) => ({
    ...line,
    note: String(index).padEnd(MAX_NOTE_LENGTH, 'x'),
  }))
  const order = await (await shop.guest()).order(lines, 'kemang', { payment: by('OQ') })
  await payInSandbox(server, order)
  await addHistory(server, order.id, count - 1)
  onTestFinished(async () => {
    await server.query("delete from orders where number like 'ZZ-%'")
  })
  return order
}

test('the board has the newest orders and counts the rest, which staff can page through', async () => {
  const shop = await openShop(server)
  const [staff, guest] = [await shop.staff(), await shop.guest()]
  await flood(shop, 1100, 1)
  server.passMinutes(1)
  const real = await guest.order([await shop.line('Americano', { at: 'dago' })], 'dago')

  const board = await staff.call(getBoard, { query: {} })
  expect(board).toMatchObject({ counts: { new: 1101, preparing: 0, ready: 0 }, unanswered_count: 1101 })
  expect([board.data.length, ids(board).at(-1), board.unanswered[0]]).toEqual([30, real.id, real.id])

  const page = (number: number) => staff.call(listLane, { query: { lane: 'new', page: number } })
  const [first, last] = [await page(1), await page(37)]
  expect([first.data[0]?.order_no, ids(last).at(-1), last.meta.last_page]).toEqual(['ZZ-1099', real.id, 37])
})

test('an order that was paid just now is among the newest, however long ago it was placed', async () => {
  const shop = await openShop(server)
  const early = await (
    await shop.guest()
  ).order([await shop.line('Americano')], 'kemang', { payment: by('OQ') })
  await server.query("update orders set created_at = created_at - interval '1 year' where id = $1", [
    early.id,
  ])
  await flood(shop, 40, 1)
  server.passMinutes(1)
  await payInSandbox(server, early)
  expect(ids(await (await shop.staff()).call(getBoard, { query: {} }))).toContain(early.id)
})

test('long orders are cut down in every list, and whole when asked for', async () => {
  const shop = await openShop(server)
  const staff = await shop.staff()
  const { id } = await flood(shop, 60, 200)
  for (const reply of [
    await staff.call(getBoard, { query: {} }),
    await staff.call(listLane, { query: { lane: 'new' } }),
    await staff.call(searchOrders, { query: { q: 'Sari' } }),
  ]) {
    expect(JSON.stringify(reply).length).toBeLessThan(250_000)
    const counted = reply.data.map((card) => card.is_abridged && card.items.length + card.more_items)
    expect(counted).toEqual(Array.from({ length: 30 }, () => 200))
  }
  expect((await staff.call(getStaffOrder, { params: { id } })).data.items).toHaveLength(200)
})

test("a board filtered to one outlet still hears of one's other outlets, until their order is answered", async () => {
  const shop = await openShop(server)
  const [owner, barista] = [await shop.staff(), await shop.staff('dago')]
  const { id } = await (await shop.guest()).order([await shop.line('Americano')])
  const query = { url_id: 'dago' }
  expect(await owner.call(getBoard, { query })).toMatchObject({
    data: [],
    counts: { new: 0 },
    unanswered: [id],
  })
  expect((await barista.call(getBoard, { query })).unanswered).toEqual([])

  await owner.call(moveOrder, { params: { id }, body: { event: 'reject', undoable: true } })
  expect(await owner.call(getBoard, { query: {} })).toMatchObject({ data: [{ status: 'X' }], unanswered: [] })
})
