import type { Page, WebSocket, WebSocketRoute } from '@playwright/test'
import { expect, test } from './support/fixtures.ts'
import { strictPolicy } from './support/policy.ts'
import { newShopper } from './support/shoppers.ts'

const SOCKET = /\/live\/app\//

/** Polling runs on intervals, so whatever then arrives was pushed. */
const stopPolling = (page: Page) => page.addInitScript(() => Reflect.set(window, 'setInterval', () => 0))

function socketsOf(page: Page) {
  const seen = { sockets: [] as WebSocket[], subscriptions: 0, pushes: 0 }
  page.on('websocket', (socket) => {
    seen.sockets.push(socket)
    socket.on('framereceived', ({ payload }) => {
      if (payload.includes('subscription_succeeded')) seen.subscriptions++
      if (payload.includes('order-changed')) seen.pushes++
    })
  })
  return seen
}

const change = ({ id, order_no: orderNo }: { id: number; order_no: string }, status: string) => ({
  id,
  orderNo,
  status,
})

test('a list follows its orders on one socket with one request for grants, and catches up after a break', async ({
  page,
  host,
  demo,
  request,
  events,
}) => {
  const guest = await newShopper(request, demo)
  const [first, second] = [await guest.order(), await guest.order()]
  await guest.signIn(page)
  await stopPolling(page)
  const sockets: WebSocketRoute[] = []
  let deaf = false
  await page.routeWebSocket(SOCKET, (socket) => {
    deaf = false
    sockets.push(socket)
    socket.connectToServer().onMessage((frame) => deaf || socket.send(frame))
  })
  const grants: unknown[] = []
  page.on(
    'request',
    (sent) => sent.url().endsWith('/live/orders') && grants.push(sent.postDataJSON().order_ids),
  )
  await host('<store-app outlet="kemang"></store-app>', { at: '/#/account/order' })
  await expect(page.locator('[part~=order-card]')).toHaveCount(2)
  const statuses = expect.poll(() => events('store-order-status'))

  await guest.move(first, 'accept')
  await statuses.toEqual([change(first, 'processed')])
  await guest.move(second, 'accept')
  await statuses.toContainEqual(change(second, 'processed'))
  expect(sockets).toHaveLength(1)
  expect(grants).toEqual([[second.id, first.id]])

  deaf = true
  await guest.move(first, 'ready')
  await sockets[0].close({ code: 4200 })
  await statuses.toContainEqual(change(first, 'ready_to_pickup'))
  expect(sockets).toHaveLength(2)
})

test('a partner’s view is live, misses no push during a fetch, and leaves nothing behind', async ({
  page,
  host,
  demo,
  request,
  events,
}) => {
  const guest = await newShopper(request, demo)
  const order = await guest.order()
  await stopPolling(page)
  const traces = () =>
    page.evaluate(() => ({
      globals: Object.keys(window),
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
      head: document.head.innerHTML,
    }))
  await host('', { script: '' })
  const before = await traces()
  const seen = socketsOf(page)
  await host(`<store-order token="${order.tracking_token}"></store-order>`, strictPolicy(demo))
  await expect.poll(() => seen.subscriptions).toBe(1)
  const statuses = expect.poll(() => events('store-order-status'))
  await guest.move(order, 'accept')
  await statuses.toEqual([change(order, 'processed')])

  // The order moves on while the reply to the last push is still on its way.
  let deliver: (() => Promise<void>) | undefined
  await page.route(`**/tracking/${order.tracking_token}*`, async (route) => {
    const response = await route.fetch()
    if (deliver) await route.fulfill({ response })
    else deliver = () => route.fulfill({ response })
  })
  await guest.move(order, 'ready')
  await expect.poll(() => deliver).toBeDefined()
  await guest.move(order, 'hand_over')
  await expect.poll(() => seen.pushes).toBe(3)
  await deliver!()
  await statuses.toContainEqual(change(order, 'picked_up'))
  expect(await traces()).toEqual(before)

  await page.locator('store-order').evaluate((element) => element.remove())
  await expect.poll(() => seen.sockets.map((socket) => socket.isClosed())).toEqual([true])
})

test('with the socket blocked, polling and a return from the back-forward cache cover it silently', async ({
  page,
  host,
  demo,
  request,
  events,
}) => {
  const guest = await newShopper(request, demo)
  const order = await guest.order()
  await page.routeWebSocket(SOCKET, (socket) => socket.close())
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(600_000)
  const following = page.waitForResponse(/\/live(\?|$)/)
  await host(`<store-order token="${order.tracking_token}"></store-order>`)
  await following
  const statuses = expect.poll(() => events('store-order-status'))

  await guest.move(order, 'accept')
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })))
  await statuses.toEqual([change(order, 'processed')])
  await guest.move(order, 'ready')
  await page.clock.runFor(5000)
  await statuses.toContainEqual(change(order, 'ready_to_pickup'))
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(await events('store-error')).toEqual([])
})
