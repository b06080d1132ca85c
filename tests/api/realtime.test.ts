import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { renewTrackingToken, type WireOrder } from '../../src/contract/shop/orders.ts'
import { getSocketAddress, grantOwnOrders, grantTrackedOrder } from '../../src/contract/shop/realtime.ts'
import { ownCredentials } from '../../src/server/modules/notifications/live/channels.ts'
import { announceOrder } from '../../src/server/modules/orders/announce.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { REALTIME_SETTINGS } from '../../src/server/platform/realtime/settings.ts'
import { channelAuth } from '../../src/server/platform/realtime/signatures.ts'
import { onPostgres } from './support/database.ts'
import { PUSHER_KEYS, signAsPusher, useHostedPusher } from './support/hosted-pusher.ts'
import { LiveSocket, originOf } from './support/live-socket.ts'
import { TestServer, useServer } from './support/server.ts'
import { openShop, type Shop, type Shopper, type Staff } from './support/shop.ts'

const pusher = useHostedPusher()
const realtime = { ...REALTIME_SETTINGS }
const config = { secret: 'a secret for the tests', pusher: pusher.settings, realtime }
const server = useServer(config)
pusher.now = () => server.now

let shop: Shop
let staff: Staff
beforeAll(async () => {
  shop = await openShop(server, { allowedOrigins: ['https://kopi.example'] })
  staff = await shop.staff()
})
afterEach(() => {
  const { idleMs, pongMs, socketsPerAddress } = REALTIME_SETTINGS
  Object.assign(realtime, { idleMs, pongMs, socketsPerAddress })
})

async function ordering(at = shop): Promise<[Shopper, WireOrder]> {
  const guest = await at.guest()
  return [guest, await guest.order([await at.line('Americano')])]
}

async function ownGrant(socketId: string, owner: Shopper, { id }: WireOrder) {
  return (await owner.call(grantOwnOrders, { body: { socket_id: socketId, order_ids: [id] } })).data[0]
}

async function trackedGrant(socketId: string, order: WireOrder, at = shop) {
  const body = { socket_id: socketId, tracking_token: order.tracking_token! }
  return (await at.call(grantTrackedOrder, { body })).data
}

/** A socket that is subscribed to a new order as its owner. */
async function following(at = server) {
  const [guest, order] = await ordering()
  const socket = await LiveSocket.open(at, shop.area)
  const grant = await ownGrant(socket.id, guest, order)
  expect(await socket.subscribe(grant)).toBe('ok')
  return { socket, guest, order, grant, news: { event: 'order-changed', channel: grant.channel, data: '{}' } }
}

describe('the socket', () => {
  test('is where the store says, greets first, answers a ping and takes no other event', async () => {
    const { url, key } = (await shop.call(getSocketAddress, {})).data
    const socket = await LiveSocket.dial(server, `${url}/app/${key}?protocol=7`)
    const greeting = await socket.next()
    expect(greeting.event).toBe('pusher:connection_established')
    expect(JSON.parse(greeting.data)).toEqual({
      socket_id: expect.stringMatching(/^\d+\.\d+$/),
      activity_timeout: 30,
    })
    for (const frame of ['{"event":"client-hello"}', '{"event":"pusher:subscribe","data":7}', 'null', '{']) {
      socket.ws.send(frame)
      expect((await socket.next()).event).toBe('pusher:error')
    }
    socket.send('pusher:ping')
    expect(await socket.next()).toEqual({ event: 'pusher:pong', data: '{}' })
    socket.send('pusher:ping', { padding: 'x'.repeat(2000) })
    expect(await socket.closed).toBe(1009)
  })

  test('turns away an unknown store, another protocol and a site that is not allowed', async () => {
    const codeFor = async (path: string, origin?: string) =>
      (await LiveSocket.dial(server, `/live/app/${path}`, { origin })).closed
    expect(await codeFor('nowhere?protocol=7')).toBe(4001)
    expect(await codeFor(`${shop.area}?protocol=6`)).toBe(4007)
    expect(await codeFor(shop.area)).toBe(4008)
    expect(await codeFor(`${shop.area}?protocol=7`, 'https://other.example')).toBe(4009)
    expect((await LiveSocket.open(server, shop.area, { origin: 'https://kopi.example' })).id).not.toBe('')
  })

  test('pings a silent client, and closes on one that does not answer', async () => {
    Object.assign(realtime, { idleMs: 1, pongMs: 60_000 })
    const socket = await LiveSocket.open(server, shop.area)
    expect((await socket.next()).event).toBe('pusher:ping')
    realtime.pongMs = 1
    socket.send('pusher:pong')
    expect((await socket.next()).event).toBe('pusher:ping')
    expect(await socket.closed).toBe(4201)
  })

  test('holds 100 channels at most', async () => {
    const socket = await LiveSocket.open(server, shop.area)
    const credentials = ownCredentials(server.services.secret, shop.store)
    const join = (channel: string) =>
      socket.subscribe({ channel, auth: channelAuth(credentials, socket.id, channel) })
    for (let id = 1; id <= 100; id++) expect(await join(`private-order-${id}`)).toBe('ok')
    expect(await join('private-order-101')).toBe(4004)
    socket.send('pusher:unsubscribe', { channel: 'private-order-1' })
    expect(await join('private-order-101')).toBe('ok')
  })

  test('leaves alone a call that offers an upgrade to HTTP/2', async () => {
    const call = request(`${await originOf(server)}/api/en/${shop.area}/live/tracking`, {
      method: 'POST',
      headers: { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' },
      agent: false,
    })
    const [, order] = await ordering()
    call.end(JSON.stringify({ socket_id: '1.1', tracking_token: order.tracking_token }))
    const [response] = await once(call, 'response')
    expect(await json(response)).toMatchObject({ data: { order_id: order.id } })
    call.destroy()
  })
})

describe('a grant', () => {
  test('goes only to the owner, or to the holder of the token at that store', async () => {
    const [guest, order] = await ordering()
    const [, strangers] = await ordering()
    const body = { socket_id: '1.1', order_ids: [order.id, strangers.id] }
    expect((await guest.call(grantOwnOrders, { body })).data).toMatchObject([{ order_id: order.id }])
    expect((await shop.refusal(grantOwnOrders, { body })).tag).toBe('LOGIN_REQUIRED')

    const refusalOf = (at: Shop, token: string | null, socketId = '1.1') =>
      at.refusal(grantTrackedOrder, { body: { socket_id: socketId, tracking_token: token } })
    expect((await refusalOf(shop, 'made-up')).tag).toBe('ORDER_NOT_FOUND')
    expect((await refusalOf(await openShop(server), order.tracking_token)).tag).toBe('ORDER_NOT_FOUND')
    expect((await refusalOf(shop, order.tracking_token, '1.1:private-order-1')).tag).toBe('INVALID_REQUEST')
  })

  test('admits one socket to one channel', async () => {
    const { socket, grant } = await following()
    expect(await socket.subscribe({ ...grant, channel: `${grant.channel}0` })).toBe(4009)
    expect(await socket.subscribe({ channel: 'public-news' })).toBe(4009)
    expect(await (await LiveSocket.open(server, shop.area)).subscribe(grant)).toBe(4009)
  })
})

describe('a change', () => {
  test('reaches the owner and the tracker, and after a new token only the owner', async () => {
    const { socket, guest, order, news } = await following()
    const tracker = await trackedGrant(socket.id, order)
    await socket.subscribe(tracker)
    await staff.move(order, 'accept')
    expect([await socket.next(), await socket.next()]).toEqual([news, { ...news, channel: tracker.channel }])

    await guest.call(renewTrackingToken, { params: { id: order.id } })
    await staff.move(order, 'ready')
    expect([await socket.next(), await socket.next()]).toEqual([news, news])
    socket.send('pusher:ping')
    expect((await socket.next()).event).toBe('pusher:pong')
  })

  test('is not heard when rolled back, nor after unsubscribing', async () => {
    const { socket, order, grant } = await following()
    const [guest, later] = await ordering()
    const laterGrant = await ownGrant(socket.id, guest, later)
    const failing = server.services.db.transact(async (tx) => {
      await announceOrder(tx, order.id)
      throw new Error('Rolled back')
    })
    await expect(failing).rejects.toThrow('Rolled back')
    socket.send('pusher:unsubscribe', grant)
    expect(await socket.subscribe(laterGrant)).toBe('ok')
    await staff.move(order, 'accept')
    await staff.move(later, 'accept')
    expect((await socket.next()).channel).toBe(laterGrant.channel)
  })

  test('reaches a socket on another server, which caps an address and closes its sockets as it stops', async () => {
    const other = await new TestServer().start(server.database, config)
    const { socket, order, news } = await following(other)
    await staff.move(order, 'accept')
    expect(await socket.next()).toEqual(news)

    realtime.socketsPerAddress = 1
    expect(await (await LiveSocket.dial(other, `/live/app/${shop.area}?protocol=7`)).closed).toBe(4004)
    await other.stop()
    expect(await socket.closed).toBe(4100)
  })

  test.runIf(onPostgres)(
    'may be lost in a database outage, so everybody fetches again after one',
    async () => {
      const { socket, order, news } = await following()
      await server.database.takeDown()
      await server.database.bringBack()
      expect(await socket.next()).toEqual(news)
      await staff.move(order, 'accept')
      expect(await socket.next()).toEqual(news)
    },
  )
})

describe('with hosted Pusher', () => {
  test('the browser is sent there, and two servers trigger each change once', async () => {
    const hosted = await openShop(server)
    const [guest, order] = await ordering(hosted)
    await saveProviderKeys(server.services, hosted.store.id, 'pusher', PUSHER_KEYS)
    expect((await hosted.call(getSocketAddress, {})).data).toEqual({
      url: 'wss://ws-ap1.pusher.com',
      key: PUSHER_KEYS.key,
    })
    const grants = [await ownGrant('12.34', guest, order), await trackedGrant('12.34', order, hosted)]
    for (const { channel, auth } of grants)
      expect(auth).toBe(`${PUSHER_KEYS.key}:${signAsPusher(`12.34:${channel}`)}`)

    const other = await new TestServer().start(server.database, config)
    const { socket, order: marker } = await following(other)
    await (await hosted.staff()).move(order, 'accept', 'ready')
    // Announcements arrive in order, and stopping waits for the triggers that they started.
    await staff.move(marker, 'accept')
    await socket.next()
    await other.stop()
    await server.restart(config)
    const trigger = { name: 'order-changed', channels: grants.map(({ channel }) => channel), data: '{}' }
    expect(pusher.triggers).toEqual([trigger, trigger])
    expect(JSON.stringify(trigger)).not.toContain(order.tracking_token)
  })

  test('a refused trigger is logged, and the order goes ahead', async () => {
    const hosted = await openShop(server)
    const [, order] = await ordering(hosted)
    await saveProviderKeys(server.services, hosted.store.id, 'pusher', { ...PUSHER_KEYS, secret: 'wrong' })
    expect((await (await hosted.staff()).move(order, 'accept')).status_mark).toBe('processed')
    await vi.waitFor(() => expect(server.logLines.join()).toContain('Pusher answered HTTP 401'), 30_000)
  })
})
