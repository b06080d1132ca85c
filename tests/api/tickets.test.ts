import { expect, test } from 'vitest'
import { orderTickets } from '../../src/console/board/order-tickets.ts'
import { MESSAGES } from '../../src/console/messages/all.ts'
import { rescheduleOrder } from '../../src/contract/console/later-orders.ts'
import { getStaff, moveOrder } from '../../src/contract/console/shift.ts'
import { moveSitting } from '../../src/contract/console/tables.ts'
import {
  COPIES,
  finishTickets,
  listDueTickets,
  listTicketGroups,
  startTickets,
} from '../../src/contract/console/tickets.ts'
import { createTranslator } from '../../src/ui/translator.ts'
import { formOf, save } from './support/catalog.ts'
import { useServer } from './support/server.ts'
import { named, openShop } from './support/shop.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'

const server = useServer()

const FIRST = [{ copy: 'kitchen', is_reprint: false }]
const REPRINT = [{ copy: 'kitchen', is_reprint: true }]

async function openWithOrder() {
  const shop = await openShop(server)
  const [staff, guest] = [await shop.staff('kemang'), await shop.guest()]
  const order = await guest.order([await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant'])])
  const params = { id: order.id }
  const device = (id: string) => ({
    due: async () => (await staff.call(listDueTickets, { query: { url_id: 'kemang', device_id: id } })).data,
    async start(changes = {}) {
      const body = {
        device_id: id,
        page_id: 'page',
        attempt: 0,
        copies: ['kitchen' as const],
        automatic: true,
      }
      return (await staff.call(startTickets, { params, body: { ...body, ...changes } })).data
    },
    finish: () => staff.call(finishTickets, { params, body: { device_id: id } }),
  })
  return { shop, staff, order, kitchen: device('kitchen'), bar: device('bar') }
}

test('an order is due once accepting it can no longer be undone, and then once at each device', async () => {
  const { staff, order, kitchen, bar } = await openWithOrder()
  await staff.call(moveOrder, {
    params: order,
    body: { event: 'accept', step_id: 'first-tap', undoable: true },
  })
  expect(await kitchen.due()).toEqual([])
  await staff.move(order, 'ready')
  expect(await kitchen.due()).toEqual([order.id])

  expect((await kitchen.start()).copies).toEqual(FIRST)
  await kitchen.finish()
  expect([await kitchen.due(), await bar.due()]).toEqual([[], [order.id]])
  expect((await kitchen.start({ attempt: 1 })).copies).toEqual([])
  expect((await bar.start()).copies).toEqual(FIRST)
})

test('a lost reply changes nothing, and a print that failed half way stays due as a reprint', async () => {
  const { staff, order, kitchen } = await openWithOrder()
  await staff.move(order, 'accept')
  expect([(await kitchen.start()).copies, (await kitchen.start()).copies]).toEqual([FIRST, FIRST])
  expect(await kitchen.due()).toEqual([order.id])
  expect((await kitchen.start({ attempt: 1 })).copies).toEqual(REPRINT)
})

test('of two tabs one prints, and the other takes over only if it never finishes', async () => {
  const { staff, order, kitchen } = await openWithOrder()
  await staff.move(order, 'accept')
  const both = await Promise.all(['one', 'two'].map((page) => kitchen.start({ page_id: page })))
  expect(both.flatMap(({ copies }) => copies)).toEqual(FIRST)
  server.passMinutes(1)
  expect((await kitchen.start({ page_id: 'three' })).copies).toEqual(REPRINT)
})

test('a copy that is asked for is a reprint if any device has printed that copy', async () => {
  const { kitchen, bar } = await openWithOrder()
  await kitchen.start()
  expect((await bar.start({ automatic: false, copies: ['kitchen', 'customer'] })).copies).toEqual([
    ...REPRINT,
    { copy: 'customer', is_reprint: false },
  ])
})

test.each(['before it was put off', 'from Upcoming'])(
  'an order that was printed %s prints again, marked, when it must be started',
  async (when) => {
    const { staff, order, kitchen } = await openWithOrder()
    const print = async () => {
      await kitchen.start({ automatic: false })
      await kitchen.finish()
    }
    await staff.move(order, 'accept')
    if (when === 'before it was put off') await print()
    const body = { date: '2025-01-10', time: '15:00', replaces: null }
    await staff.call(rescheduleOrder, { params: order, body })
    if (when === 'from Upcoming') await print()
    expect(await kitchen.due()).toEqual([])

    server.setTime('2025-01-10T15:00:00+07:00')
    await server.runJobs()
    expect(await kitchen.due()).toEqual([order.id])
    expect((await kitchen.start({ attempt: 1 })).copies).toEqual(REPRINT)
    await kitchen.finish()
    expect(await kitchen.due()).toEqual([])
  },
)

test('a combo’s parts are each under their top-level group, and another outlet’s staff get nothing', async () => {
  const { shop, staff, order, kitchen } = await openWithOrder()
  const { data: groups } = await staff.call(listTicketGroups, {})
  expect((await kitchen.start()).groups.toSorted((a, b) => a.group_id - b.group_id)).toEqual([
    { product_id: (await shop.product('Kopi Susu')).id, group_id: named(groups, 'Drinks').id },
    { product_id: (await shop.product('Croissant')).id, group_id: named(groups, 'Bakery').id },
  ])
  const other = await shop.staff('dago')
  expect([
    (await other.refusal(finishTickets, { params: { id: order.id }, body: { device_id: 'x' } })).tag,
    (await other.refusal(listDueTickets, { query: { url_id: 'kemang', device_id: 'x' } })).tag,
  ]).toEqual(['ORDER_NOT_FOUND', 'FORBIDDEN'])
})

test('both copies lead with the table and carry the answers, and only the customer’s has prices', async () => {
  const shop = await openRoom(server)
  const owner = await shop.staff()
  const questions = [{ label: 'Writing', required: true, max_length: 20 }]
  await save(owner, { ...(await formOf(owner, 'Americano')), questions })
  const answers = [{ question: 'Writing', answer: '<b>Ani</b>' }]
  const round = await (await sitDown(shop)).round([{ ...(await shop.line('Americano')), answers }])
  const body = { device_id: 'till', page_id: 'page', attempt: 0, copies: [...COPIES], automatic: false }
  const { data } = await owner.call(startTickets, { params: round, body })
  const { store } = (await owner.call(getStaff, {})).data!
  const layout = { t: createTranslator('en', MESSAGES.en), money: String, store, skippedGroupIds: [] }
  const copies = orderTickets(data, layout).map(({ sections }) => sections.flat())
  expect(
    copies.map((lines) => ({
      lead: lines.find(({ size }) => size === 'large')?.text,
      hasAnswer: lines.some(({ text }) => text.endsWith('Writing: <b>Ani</b>')),
      hasPrices: lines.some(({ amount }) => amount),
    })),
  ).toEqual([
    { lead: 'Meja 1', hasAnswer: true, hasPrices: false },
    { lead: 'Meja 1', hasAnswer: true, hasPrices: true },
  ])
})

test('when a party moves, its unserved rounds print again with the new table, marked', async () => {
  const shop = await openRoom(server)
  const [owner, diner, items] = [await shop.staff(), await sitDown(shop), [await shop.line('Americano')]]
  const { store } = (await owner.call(getStaff, {})).data!
  const layout = { t: createTranslator('en', MESSAGES.en), money: String, store, skippedGroupIds: [] }
  const device = { device_id: 'kitchen' }
  async function printDue() {
    const printed = []
    for (const id of (await owner.call(listDueTickets, { query: { url_id: 'kemang', ...device } })).data) {
      const body = { ...device, page_id: 'page', attempt: 0, copies: ['kitchen' as const], automatic: true }
      const { data } = await owner.call(startTickets, { params: { id }, body })
      await owner.call(finishTickets, { params: { id }, body: device })
      const heading = orderTickets(data, layout)[0]!.sections[0]!
      printed.push(heading.filter(({ bold }) => bold).map(({ text }) => text))
    }
    return printed
  }
  await owner.move(await diner.round(items), 'accept', 'ready', 'hand_over')
  const ready = await owner.move(await diner.round(items), 'accept', 'ready')
  const cooking = await owner.move(await diner.round(items), 'accept')
  expect(await printDue()).toEqual([ready, cooking].map(({ order_no }) => ['Meja 1', order_no]))

  server.passMinutes(6)
  const waiting = await diner.round(items)
  const body = { table_id: (await tableOnFloor(owner, 'Meja 2')).id }
  await owner.call(moveSitting, { params: (await tableOnFloor(owner)).sitting!, body })
  await owner.move(waiting, 'accept')
  expect(await printDue()).toEqual([
    ['MOVED TABLE', 'Meja 2', ready.order_no],
    ['MOVED TABLE', 'Meja 2', cooking.order_no],
    ['Meja 2', waiting.order_no],
  ])
  expect(await printDue()).toEqual([])
})
