import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { openPostgres } from '../../src/server/platform/db/postgres.ts'
import { createDatabase, onPostgres } from './support/database.ts'
import { addWebhook, WITH_WEBHOOKS } from './support/integrations.ts'
import { openShopWithMembers, signIn } from './support/members.ts'
import { TestServer } from './support/server.ts'
import type { Shop } from './support/shop.ts'

/** A server that reaches PostgreSQL through a relay, which counts each time that a connection begins to ask again. */
async function countingServer(): Promise<{ server: TestServer; counter: { trips: number } }> {
  const database = await createDatabase()
  const url = new URL(database.url!)
  const postgres = { host: url.hostname, port: Number(url.port || 5432), noDelay: true }
  const counter = { trips: 0 }
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect(postgres)
    let isAnswered = true
    far.on('data', () => (isAnswered = true))
    near.on('data', () => {
      if (isAnswered) counter.trips++
      isAnswered = false
    })
    near.pipe(far).pipe(near)
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`
  const server = await new TestServer().start({ ...database, connect: () => openPostgres(url.href) })
  onTestFinished(async () => {
    await server.stop()
    await once(relay.close(), 'close')
    await database.drop()
  })
  return { server, counter }
}

test.runIf(onPostgres).each([
  ['guest', 3, (shop: Shop) => shop.guest()],
  ['member', 4, signIn],
])("a %s's cash pick-up takes at most %i round trips to the database", async (_, trips, arrive) => {
  const { server, counter } = await countingServer()
  const shop = await openShopWithMembers(server)
  const shopper = await arrive(shop)
  const combo = await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant'])
  // The first order fills the setup cache.
  await shopper.order([await shop.line('Kopi Susu', { variant: 'Large' })])
  const request = await shopper.checkout([combo, await shop.line('Croissant')], 'kemang', { paper: 'poster' })

  counter.trips = 0
  const { data: order } = await shopper.call(placeOrder, request)
  expect(counter.trips).toBeGreaterThan(0)
  expect(counter.trips).toBeLessThanOrEqual(trips)
  // The reply was built without reading the order back.
  expect(await shopper.reread(order)).toEqual(order)
})

test.runIf(onPostgres)('a webhook adds no trip to an order, and without one nothing is noted', async () => {
  const { server, counter } = await countingServer()
  server.services.config.secret = WITH_WEBHOOKS.secret
  const shop = await openShopWithMembers(server)
  async function placeOne() {
    const shopper = await shop.guest()
    const request = await shopper.checkout([await shop.line('Croissant')])
    counter.trips = 0
    await shopper.call(placeOrder, request)
    const { trips } = counter
    const noted = await server.query('select from order_touches union all select from webhook_deliveries')
    return { trips, noted: noted.length }
  }

  await placeOne()
  const without = await placeOne()
  expect(without.noted).toBe(0)
  await addWebhook(await shop.staff(), 'https://till.example/')
  expect(await placeOne()).toEqual({ trips: without.trips, noted: 3 })
})
