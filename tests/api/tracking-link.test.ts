import { afterEach, expect, test } from 'vitest'
import { cancelOrder } from '../../src/contract/orders.ts'
import { saveProviderKeys } from '../../src/server/modules/provider-keys/provider-keys.ts'
import { sendTrackingLink } from '../../src/server/modules/tracking/send-link.ts'
import { KEYS, TRACKING_TEMPLATE, useCodeProviders } from './support/code-providers.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'

const PUBLIC_URL = 'https://pesan.example'
const providers = useCodeProviders()
const server = useServer({
  secret: 'a secret for the tests',
  publicUrl: PUBLIC_URL,
  codeProviders: providers.settings,
})
afterEach(() => void (server.services.config.publicUrl = PUBLIC_URL))

async function shopWith(template: string | undefined, domains: string[] = []) {
  const shop = await openShop(server, { domains })
  const keys = { ...KEYS.whatsapp, tracking_template: template }
  await saveProviderKeys(server.services, shop.store.id, 'whatsapp', keys)
  return shop
}

async function orderAt(shop: Shop) {
  const order = await (await shop.guest()).order([await shop.line('Americano')])
  await sendTrackingLink(server.services, order.id)
  return order
}

test('an order that reaches the outlet has its link sent, once however often the job runs', async () => {
  const shop = await shopWith(TRACKING_TEMPLATE)
  const order = await (await shop.guest()).order([await shop.line('Americano')])
  await server.runJobs()
  const link = `${PUBLIC_URL}/s/${shop.area}/track/${order.tracking_token}`
  const sent = [{ to: '+6281299887766', content: `${order.order_no} ${link}` }]
  expect(providers.delivered).toEqual(sent)
  await sendTrackingLink(server.services, order.id)
  expect(providers.delivered).toEqual(sent)
})

test('the link is on the store’s own domain when it has one', async () => {
  const order = await orderAt(await shopWith(TRACKING_TEMPLATE, ['kopi.example']))
  expect(providers.delivered).toMatchObject([
    { content: `${order.order_no} https://kopi.example/track/${order.tracking_token}` },
  ])
})

test('nothing is sent without a template, for a cancelled order, or without an address', async () => {
  await orderAt(await shopWith(undefined))
  const shop = await shopWith(TRACKING_TEMPLATE)
  const guest = await shop.guest()
  const { id } = await guest.order([await shop.line('Americano')])
  await guest.call(cancelOrder, { params: { id } })
  await sendTrackingLink(server.services, id)
  server.services.config.publicUrl = null
  await orderAt(shop)
  expect(providers.delivered).toEqual([])
})

test('a refusal is logged without the phone or the token, and is not tried again', async () => {
  const shop = await shopWith('not_approved')
  const order = await orderAt(shop)
  await sendTrackingLink(server.services, order.id)
  const lines = server.logLines.filter((line) => line.includes('tracking link not sent'))
  expect(lines).toEqual([expect.stringContaining('HTTP 404, error 132001')])
  for (const secret of ['81299887766', order.tracking_token, KEYS.whatsapp.access_token])
    expect(server.logLines.join()).not.toContain(secret)
})

test('a phone gets five links a day', async () => {
  const shop = await shopWith(TRACKING_TEMPLATE)
  const staff = await shop.staff()
  for (let count = 0; count < 6; count++) await staff.move(await orderAt(shop), 'reject')
  expect(providers.delivered).toHaveLength(5)
  server.passMinutes(24 * 60)
  await orderAt(shop)
  expect(providers.delivered).toHaveLength(6)
})
