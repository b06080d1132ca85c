import { expect, test } from 'vitest'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { calculateOrder } from '../../src/contract/shop/checkout.ts'
import { getCourierTerms, listRates, rebookCourier } from '../../src/contract/shop/couriers.ts'
import type { WireOrder } from '../../src/contract/shop/orders.ts'
import { HOME } from './support/addresses.ts'
import { type Buyer, walkIn } from './support/courier-shop.ts'
import { HOME as ABROAD, goLive } from './support/members.ts'
import { useServer } from './support/server.ts'

const server = useServer()

async function trackingPageOf(buyer: Buyer, order: WireOrder): Promise<string> {
  await server.runJobs()
  return (await buyer.guest.reread(order)).shipping_log?.shipper.order.live_tracking ?? ''
}

async function buttonsOn(page: string): Promise<Record<string, string>> {
  const forms = (await server.app.inject(page)).body.matchAll(/action="(.+?)"><button.*?>(.+?)</g)
  return Object.fromEntries([...forms].map(([, action, label]) => [label, action]))
}

function press(url: string) {
  return server.app.inject({
    method: 'POST',
    url,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  })
}

test('invented couriers cover every group and kind of insurance, and charge by distance and weight', async () => {
  const buyer = await walkIn(server)
  const summary = async () =>
    (await buyer.rates()).map((rate) => [rate.rate_type, rate.logistic_name, rate.final_price])
  expect(await summary()).toEqual([
    ['Instant', 'Kurir Uji', 14_000],
    ['Instant', 'Mobil Contoh', 37_000],
    ['Same Day', 'Antar Contoh', 11_000],
    ['Regular', 'Paket Uji', 8500],
    ['Express', 'Kilat Contoh', 16_500],
    ['Cargo', 'Kargo Contoh', 40_500],
  ])
  expect((await buyer.rates())[0]).toMatchObject({
    rate_name: 'Instant',
    working_hour: '24 hours',
    time_oprational: null,
    insurance_details: [{ values: ['Rp 30.000'] }, { values: ['Rp 1.000'] }, {}],
  })
  const included = await buyer.paidOrder('antar-contoh:same_day')
  expect(included).toMatchObject({ shipping_cost: 11_000, shipping_insurance_fee: 0, total_amount: 41_000 })
  expect(included.shipping_log?.shipper.order.use_insurance).toBe(1)
  expect((await buyer.paidOrder('kargo-contoh:truck')).shipping_insurance_fee).toBe(1000)

  buyer.items = [await buyer.shop.line('Americano', { qty: 9 })]
  expect(await summary()).toContainEqual(['Regular', 'Paket Uji', 20_500])
  buyer.addressId = (await buyer.guest.call(createAddress, { body: HOME })).data.id
  expect(await summary()).toEqual([
    ['Regular', 'Paket Uji', 29_000],
    ['Express', 'Kilat Contoh', 53_000],
    ['Cargo', 'Kargo Contoh', 50_500],
  ])
  buyer.addressId = (await buyer.guest.call(createAddress, { body: ABROAD })).data.id
  expect(await summary()).toEqual([])
  const stranger = await buyer.shop.guest()
  expect((await stranger.refusal(listRates, buyer.ratesRequest())).tag).toBe('ADDRESS_NOT_FOUND')
})

test('a service warns before it closes, and is still listed when it has; terms are in the shopper’s language', async () => {
  server.setTime('2025-01-10T16:59:30+07:00')
  const buyer = await walkIn(server)
  const sameDay = async () => (await buyer.rates()).find((rate) => rate.rate_type === 'Same Day')
  expect(await sameDay()).toMatchObject({
    working_hour: '08:00-17:00',
    opening: { type: 'closing', minutes_left: 1 },
  })
  server.passMinutes(0.5)
  expect((await sameDay())?.opening.type).toBe('close')

  buyer.guest.locale = 'id'
  const terms = await buyer.guest.call(getCourierTerms, {
    body: { courier_id: 'kurir-uji', courier_type: 'Instant' },
  })
  expect(terms.data.term).toMatch(/^Ini kurir uji coba.*\n.*40 km/)
  const none = await buyer.guest.refusal(getCourierTerms, {
    body: { courier_id: 'paket-uji', courier_type: 'Regular' },
  })
  expect(none.tag).toBe('TERMS_NOT_FOUND')
})

test.each([
  `update stores set currency = 'USD' where id = $1`,
  `update stores set mode = 'live' where id = $1`,
  'update outlets set uses_couriers = false where store_id = $1',
  'update outlets set location = null where store_id = $1',
])('there are no couriers after: %s', async (change) => {
  const buyer = await walkIn(server)
  const hasCouriers = async () =>
    (await buyer.guest.call(calculateOrder, buyer.ratesRequest())).data.has_couriers
  expect(await hasCouriers()).toBe(1)
  await server.query(change, [buyer.shop.store.id])
  expect(await hasCouriers()).toBe(0)
  expect(await buyer.rates()).toEqual([])
})

test('left alone, the driver is found, collects and delivers in two minutes', async () => {
  const buyer = await walkIn(server)
  const order = await buyer.acceptedOrder('kurir-uji:instant')
  const seen = []
  for (const minutes of [0, 0.5, 0.5, 1]) {
    await server.runJobsAfter(minutes)
    seen.push(await buyer.standing(order))
  }
  expect(seen).toEqual([
    'processed, active: Waiting for a driver',
    'processed, active: The driver is heading to the outlet',
    'shipping, active: The order is on its way',
    'shipped, active: The order has arrived',
  ])
  expect((await buyer.guest.reread(order)).shipping_log?.shipper.order).toMatchObject({
    awb_number: expect.stringMatching(/^UJI\d{10}$/),
    driver: { name: 'Joko Contoh', vehicle_type: 'Motorcycle' },
  })
})

test('the tracking page may be framed, gives nothing away, and skips ahead a step at a time', async () => {
  const buyer = await walkIn(server)
  const order = await buyer.acceptedOrder('paket-uji:regular')
  const page = await trackingPageOf(buyer, order)
  const { body, headers } = await server.app.inject(page)
  expect(body).toContain('Test delivery')
  expect(body).not.toMatch(/Melati|Sari|6\.29|106\.81|https?:|style=|<style|<script>/)
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*(frame-ancestors|unsafe))/)
  expect(Object.keys(await buttonsOn(page.replace('lang=en', 'lang=id')))).toEqual([
    'Percepat',
    'Tidak dapat driver',
  ])

  const { 'Skip ahead': skip, 'No driver found': noDriver } = await buttonsOn(page)
  expect((await press(skip)).headers.location).toBe(page)
  expect(await buyer.standing(order)).toMatch(/^processed.*heading/)
  await press(skip)
  expect(Object.keys(await buttonsOn(page))).toEqual(['Skip ahead'])
  await press(noDriver)
  expect(await buyer.standing(order)).toMatch(/^shipping, active/)
  await press(skip)
  expect(await buyer.standing(order)).toMatch(/^shipped/)
  expect(await buttonsOn(page)).toEqual({})

  await goLive(buyer.shop)
  for (const url of [page, '/sandbox/driver/unknown', '/sandbox/driver/%00']) {
    expect((await server.app.inject(url)).statusCode).toBe(404)
  }
})

test('with no driver found staff book again, and cancelling the order stops the new driver', async () => {
  const buyer = await walkIn(server)
  const order = await buyer.acceptedOrder('kurir-uji:instant')
  await press((await buttonsOn(await trackingPageOf(buyer, order)))['No driver found'])
  expect(await buyer.standing(order)).toBe('processed, inactive: No driver was found')

  await (await buyer.shop.staff()).call(rebookCourier, { params: { id: order.id } })
  const page = await trackingPageOf(buyer, order)
  expect(await buyer.standing(order)).toMatch(/^processed, active/)
  await buyer.happen(order, 'cancel')
  await server.runJobs()
  server.passMinutes(3)
  expect((await server.app.inject(page)).body).toContain('The courier booking was cancelled')
})
