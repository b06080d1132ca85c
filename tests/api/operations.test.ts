import { expect, onTestFinished, test } from 'vitest'
import { staffLogin } from '../../src/contract/console/shift.ts'
import { customerLogin, refreshTokens } from '../../src/contract/shop/auth.ts'
import { lookUpOrder, trackOrder } from '../../src/contract/shop/orders.ts'
import { listOutlets } from '../../src/contract/shop/outlets.ts'
import { getStore } from '../../src/contract/shop/store.ts'
import type { Config } from '../../src/server/modules/services.ts'
import { migrate } from '../../src/server/platform/db/migrate.ts'
import { outcomeOf } from './support/client.ts'
import { createDatabase, onPostgres } from './support/database.ts'
import { TestServer, useServer } from './support/server.ts'
import { openShop, PASSWORD, PHONE, Staff } from './support/shop.ts'

const server = useServer()

/** For a test that breaks its database. */
async function ownServer(): Promise<TestServer> {
  const own = await new TestServer().start(await createDatabase())
  onTestFinished(async () => {
    await own.stop()
    await own.database.drop()
  })
  return own
}

async function restartWith(config: Partial<Config>): Promise<void> {
  await server.restart(config)
  onTestFinished(() => server.restart())
}

test('the log names each call, and holds no token, password, phone or location', async () => {
  const shop = await openShop(server)
  const [guest, staff] = [await shop.guest(), await shop.staff()]
  const order = await guest.order([await shop.line('Americano')])
  const token = order.tracking_token ?? ''
  await staff.move(order, 'accept')
  await shop.call(trackOrder, { params: { token } })
  await shop.call(lookUpOrder, { body: { order_no: order.order_no, phone: PHONE } })
  await shop.call(listOutlets, { query: { origin_lat: -6.123456, origin_lon: 106.654321 } })
  await shop.call(refreshTokens, { body: { grant_type: 'refresh_token', refresh_token: guest.refreshToken } })
  await server.app.inject(`/s/${shop.area}/track/${token}`)
  await server.app.inject({ method: 'POST', url: `/api/en/${shop.area}/nothing/${token}` })
  await server.app.inject(`/api/en/${shop.area}/tracking/${token}%E0`)

  const log = server.logLines.join('')
  expect(log).toContain('"route":"/api/:locale/:store/tracking/:token","status":200')
  const credentials = [guest.headers.authorization, staff.headers.cookie].map((header) => header?.slice(-20))
  const secrets = [...credentials, guest.refreshToken, token, PASSWORD, staff.email, '99887766', '6.123456']
  expect(secrets.filter((secret) => log.includes(String(secret)))).toEqual([])
})

test('a failed query is logged without its values, and the shopper sees none of it', async () => {
  const visitor = await (await openShop(server)).visitor()
  await server.query("alter table customers add constraint no_wulan check (name <> 'Wulan')")

  expect(
    await visitor.refusal(customerLogin, { body: { is_guest: 1, guest_name: 'Wulan', guest_phone: PHONE } }),
  ).toMatchObject({
    tag: 'SERVER_ERROR',
    message: 'Something went wrong on our side. Please try again.',
  })
  expect(server.logLines.join('')).toContain('no_wulan')
  expect(server.logLines.join('')).not.toMatch(/Wulan|99887766/)
})

test('without its database the server says that it is unavailable', async () => {
  const own = await ownServer()
  const shop = await openShop(own)
  expect((await own.app.inject('/healthz')).statusCode).toBe(200)

  await own.database.takeDown()
  expect((await own.app.inject('/healthz')).statusCode).toBe(503)
  expect(await shop.refusal(getStore)).toMatchObject({ status: 503, tag: 'UNAVAILABLE' })
})

test.runIf(onPostgres)('the server carries on when its database comes back', async () => {
  const own = await ownServer()
  const shop = await openShop(own)
  const interrupted = own.services.db.transact(async (tx) => {
    await own.database.takeDown()
    await tx.executeSql('select 1')
  })
  await expect(interrupted).rejects.toThrow(/connection/i)

  await own.database.bringBack()
  expect((await (await shop.guest()).order([await shop.line('Americano')])).status).toBe('P')
})

test('a database from a newer version is refused', async () => {
  await server.query("insert into migrations values (9999, 'from the future')")
  onTestFinished(async () => {
    await server.query('delete from migrations where number = 9999')
  })
  await expect(migrate(server.services.db)).rejects.toThrow('newer version')
})

test('behind https, the login cookie is marked Secure and the public address is an allowed origin', async () => {
  await restartWith({ publicUrl: 'https://shop.example' })
  const shop = await openShop(server)
  const staff = await shop.staff()

  const { cookies } = await staff.send(staffLogin, { body: { email: staff.email, password: PASSWORD } })
  expect(cookies).toMatchObject([{ secure: true }, { secure: true }])
  expect(outcomeOf(await shop.send(getStore, { headers: { origin: 'https://shop.example' } }))).toBe('ok')
})

test('a forwarded address counts towards a limit only when its proxy is trusted', async () => {
  const staff = await (await openShop(server)).staff()
  const stranger = new Staff(server)
  const guessFrom = async (address: string) => {
    const body = { email: staff.email, password: 'nope' }
    return outcomeOf(await stranger.send(staffLogin, { body, headers: { 'x-forwarded-for': address } }))
  }
  for (let count = 0; count < 10; count++) await guessFrom(`192.0.2.${count}`)
  expect(await guessFrom('192.0.2.99')).toBe('TOO_MANY_REQUESTS')

  await restartWith({ trustedProxies: stranger.address })
  expect(await guessFrom('192.0.2.99')).toBe('LOGIN_FAILED')
})
