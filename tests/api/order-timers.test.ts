import { describe, expect, test } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { trackOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import type { Schedule } from '../../src/domain/time/hours.ts'
import type { OutletBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { CAFE, everyDay } from './support/cafe.ts'
import { walkIn } from './support/courier-shop.ts'
import { by, payInSandbox } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { type Choices, openShop } from './support/shop.ts'

const server = useServer()
const WAITING = 'waiting_confirmation_resto'
const DAYTIME = { week: everyDay('08:00', '22:00') }

/** `10 23:00` is 23:00 on 10 January in Jakarta. */
const on = (time: string) => `2025-01-${time.replace(' ', 'T')}:00+07:00`

function reschedule({ store_id: id }: WireOrder, change: Partial<Schedule>) {
  return server.query('update outlets set schedule = schedule || $1::text::jsonb where id = $2', [
    JSON.stringify(change),
    id,
  ])
}

async function placed(time: string, outlet: Partial<OutletBlueprint>, choices: Choices = {}) {
  server.setTime(on(time))
  const shop = await openShop(server, { outlets: [{ ...CAFE.outlets[0]!, ...outlet }, CAFE.outlets[1]!] })
  const guest = await shop.guest()
  const request = await guest.checkout([await shop.line('Americano')], 'kemang', choices)
  const { data: order } = await guest.call(placeOrder, {
    ...request,
    body: { ...request.body, when_closed: 1 },
  })
  async function at(later: string) {
    server.setTime(on(later))
    await server.runJobs()
    return (await shop.call(trackOrder, { params: { token: order.tracking_token! } })).data
  }
  return { order, at, staff: await shop.staff() }
}

/** The first release stored neither of these, and timed its job from when the order was placed. */
function asFirstReleaseStored({ id }: WireOrder) {
  return server.query('update orders set answer_by = null, placed_while_open = default where id = $1', [id])
}

describe('the time to answer', () => {
  test.each(['this', 'the first'])(
    'runs from when a later order must be started, if %s release stored it',
    async (release) => {
      const { order, at } = await placed('10 23:00', {}, { pickup_at: on('11 12:00') })
      if (release === 'the first') await asFirstReleaseStored(order)
      for (const time of ['10 23:30', '11 12:14']) expect((await at(time)).status_mark).toBe(WAITING)
      expect((await at('11 12:15')).status_mark).toBe('cancelled')
    },
  )

  test.each<Partial<Schedule>>([
    { paused: true },
    { holidays: ['2025-01-10'] },
    { week: everyDay('18:00', '20:00') },
  ])('is not changed by %j after the order was placed', async (change) => {
    const { order, at } = await placed('10 10:00', { schedule: DAYTIME })
    await reschedule(order, change)
    expect((await at('10 10:29')).status_mark).toBe(WAITING)
    expect((await at('10 10:30')).status_mark).toBe('cancelled')
  })

  test('follows the opening that an order waits for, when that is put off', async () => {
    const { order, at } = await placed('10 23:00', { schedule: DAYTIME, acceptsWhenClosed: true })
    await reschedule(order, { holidays: ['2025-01-11'] })
    expect((await at('12 08:29')).status_mark).toBe(WAITING)
    expect((await at('12 08:30')).status_mark).toBe('cancelled')
  })

  test('runs on over midnight in overnight hours', async () => {
    const { at } = await placed('10 23:50', { schedule: { week: everyDay('18:00', '02:00') } })
    expect(await at('11 00:19')).toMatchObject({ status_mark: WAITING, ready_at: on('11 00:05') })
    expect((await at('11 00:20')).status_mark).toBe('cancelled')
  })
})

describe('an outlet that accepts by itself', () => {
  const AUTO = { schedule: DAYTIME, acceptsByItself: true, acceptsWhenClosed: true }

  test.each<[string, string, Partial<Schedule>]>([
    ['it has paused', '10 21:59', { paused: true }],
    ['it has closed', '10 22:01', {}],
    ['the day has been made a holiday', '10 21:59', { holidays: ['2025-01-10'] }],
  ])('accepts an order that is paid once %s', async (_, paidAt, change) => {
    const { order, at } = await placed('10 21:58', AUTO, { payment: by('OQ') })
    await reschedule(order, change)
    server.setTime(on(paidAt))
    await payInSandbox(server, order)
    const accepted = await at(paidAt)
    expect(accepted.status_mark).toBe('processed')
    expect(Date.parse(accepted.ready_at) - server.now).toBe(15 * 60_000)
  })

  test('accepts an overnight order at opening, paused or not', async () => {
    const { order, at } = await placed('10 23:00', AUTO)
    await reschedule(order, { paused: true })
    expect((await at('11 07:59')).status_mark).toBe(WAITING)
    expect(await at('11 08:00')).toMatchObject({ status_mark: 'processed', ready_at: on('11 08:15') })
  })

  test('does not cancel an order whose accepting job the first release dropped in a pause', async () => {
    const { order, at } = await placed('10 10:00', AUTO)
    await asFirstReleaseStored(order)
    await reschedule(order, { paused: true })
    await server.query("delete from pgboss.job where name = 'accept-order'")
    expect((await at('10 10:30')).status_mark).toBe('processed')
  })

  test('lets an overnight order go when no opening is planned any more', async () => {
    const { order, at } = await placed('10 23:00', AUTO)
    await reschedule(order, { week: [] })
    expect((await at('11 08:30')).status_mark).toBe('cancelled')
  })
})

describe('the promise on accepting', () => {
  test.each<[string, string, string, Partial<Schedule>, Choices, string]>([
    ['while paused', '10 10:00', '10 10:05', { paused: true }, {}, '10 10:20'],
    ['a minute after closing', '10 21:58', '10 22:01', {}, {}, '10 22:16'],
    ['an overnight order before opening', '10 23:00', '10 23:10', {}, {}, '11 08:15'],
    ['an overnight order after opening', '10 23:00', '11 08:10', {}, {}, '11 08:25'],
    ['a later order after closing', '10 21:58', '10 22:01', {}, { pickup_at: on('11 09:00') }, '11 09:00'],
    [
      'a later order too late for its time',
      '10 10:00',
      '10 11:55',
      {},
      { pickup_at: on('10 12:00') },
      '10 12:10',
    ],
  ])('%s', async (_, placedAt, acceptedAt, change, choices, promise) => {
    const { order, staff } = await placed(placedAt, { schedule: DAYTIME, acceptsWhenClosed: true }, choices)
    await reschedule(order, change)
    server.setTime(on(acceptedAt))
    expect((await staff.move(order, 'accept')).ready_at).toBe(on(promise))
  })
})

test('an order accepted overnight books its courier at opening', async () => {
  const buyer = await walkIn(server)
  const { shop, guest, items } = buyer
  const order = await guest.order(items, 'kemang', buyer.delivery('kurir-uji:instant'))
  await payInSandbox(server, order)
  await reschedule(order, { week: everyDay('10:30', '20:00') })
  await server.query('update orders set placed_while_open = false where id = $1', [order.id])
  await (await shop.staff()).move(order, 'accept')
  const shipperAfter = async (minutes: number) => {
    await server.runJobsAfter(minutes)
    return (await guest.reread(order)).shipping_log?.shipper.status
  }
  expect([await shipperAfter(29), await shipperAfter(1)]).toEqual(['pending', 'active'])
})
