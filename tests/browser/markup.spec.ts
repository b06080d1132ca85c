import { randomUUID } from 'node:crypto'
import type { Page } from '@playwright/test'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { visitorLogin } from '../../src/contract/shop/auth.ts'
import { calculateOrder, placeOrder } from '../../src/contract/shop/checkout.ts'
import { send } from '../../src/contract/client.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { createAddonGroup } from '../../src/contract/console/addon-groups.ts'
import { createBrand } from '../../src/contract/console/brands.ts'
import { createCombo } from '../../src/contract/console/combos.ts'
import { adjustPoints, createCustomerType } from '../../src/contract/console/customers.ts'
import { createGroup } from '../../src/contract/console/groups.ts'
import { enterWaybill } from '../../src/contract/console/orders.ts'
import { createOutlet } from '../../src/contract/console/outlets.ts'
import { createProduct } from '../../src/contract/console/products.ts'
import { createVoucher, NEW_VOUCHER } from '../../src/contract/console/promotions.ts'
import { getSettings, saveSettings } from '../../src/contract/console/settings.ts'
import { editAccount, getAccount } from '../../src/contract/console/team.ts'
import { listTestCodes } from '../../src/contract/console/test-codes.ts'
import { preRegister, sendRegistrationCode, verifyRegistration } from '../../src/contract/shop/members.ts'
import { logIn, newPerson } from './support/members.ts'
import { shopOf } from './support/own-shop.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { HOME } from './support/shoppers.ts'
import { button, topSheet } from './support/steps.ts'

/** A formula, a way out of an attribute, a title and a script, an element, and what templates would expand. */
const marked = (field: string) =>
  `=1"'></title></script><img data-leak src onerror=leak()>&lt;{{x}}$t(y)$&${field}.`
const WAYBILL = '<i data-leak>JP1</i>'

async function shows(page: Page, ...fields: string[]) {
  for (const field of fields)
    await expect(page.getByText(marked(field)).filter({ visible: true }).first()).toBeVisible()
  for (const frame of page.frames()) await expect(frame.locator('[data-leak]')).toHaveCount(0)
}

async function fillMenu({ call }: OwnStore) {
  const named = (field: string) => ({ name: marked(field) })
  const described = (field: string) => ({ ...named(field), description: marked(`about ${field}`) })
  await call(saveSettings, { body: { ...(await call(getSettings, {})).data, ...described('store') } })
  await call(editAccount, { body: { ...(await call(getAccount, {})).data, ...named('owner') } })
  const { data: outlet } = await call(createOutlet, {
    body: {
      ...named('outlet'),
      url_id: 'pusat',
      address: marked('place'),
      location: { lat: HOME.lat + 0.01, lon: HOME.lon },
      delivers: true,
      cash_on_delivery: true,
      terms_html: `<p data-leak onclick=leak()>Terms apply</p><script>leak()</script>${marked('terms')}`,
    },
  })
  const offers = [{ outlet_id: outlet.id, price: 20_000, market_price: 0, tracked: false }]
  const { data: extras } = await call(createAddonGroup, {
    body: { ...named('extras'), min_choices: 0, max_choices: 0, addons: [{ ...named('add-on'), offers }] },
  })
  const item = {
    photos: [],
    published: true,
    min_order: 0,
    max_order: 0,
    taxable: true,
    service_charged: true,
  }
  const variant = { sku: WAYBILL, is_default: false, weight_grams: 0, photos: [], offers }
  const { data: product } = await call(createProduct, {
    body: {
      ...item,
      ...described('product'),
      group_id: (await call(createGroup, { body: { ...named('group'), parent_id: null } })).data.id,
      brand_id: (await call(createBrand, { body: named('brand') })).data.id,
      specials: [],
      addon_group_ids: [extras.id],
      variants: ['variant', 'other variant'].map((field) => ({ ...variant, ...named(field) })),
    },
  })
  const variantId = product.variants[0]!.id
  const { data: combo } = await call(createCombo, {
    body: { ...item, ...described('combo'), offers, slots: [[{ variant_id: variantId, quantity: 1 }]] },
  })
  await call(createVoucher, {
    body: { ...NEW_VOUCHER, title: marked('voucher'), code: 'HEMAT', amount: 1000 },
  })
  await call(createCustomerType, { body: named('type') })
  const line = {
    product_id: product.id,
    product_variant_id: variantId,
    addons: [{ id: extras.addons[0]!.id }],
  }
  return { outlet, product, combo, items: [{ ...line, qty: 1, note: marked('line note') }] }
}

async function trade(store: OwnStore, items: Awaited<ReturnType<typeof fillMenu>>['items']) {
  const shop = shopOf(store)
  const as = ({ data }: { data: { access_token: string } }) => ({
    ...shop,
    headers: { authorization: `Bearer ${data.access_token}` },
  })
  const person = { ...newPerson(), name: marked('shopper') }
  const visitor = as(await send(shop, visitorLogin, {}))
  const { data: key } = await send(visitor, preRegister, { body: person })
  await send(visitor, sendRegistrationCode, { body: { ...key, use_otp_type: 3 } })
  const { data: codes } = await store.call(listTestCodes, {})
  const login = await send(visitor, verifyRegistration, {
    body: { ...key, otp_code: codes[0]!.code },
  })
  const member = as(login)
  // A street is refused if it has angle brackets.
  const address = { ...HOME, name: marked('home'), note: marked('gate') }
  const query = { url_id: 'pusat' }
  const cart = {
    items,
    remark: 'DELIVERY',
    shipping_address_id: (await send(member, createAddress, { body: address })).data.id,
    notes: marked('order note'),
  } as const
  const { total } = (await send(member, calculateOrder, { query, body: cart })).data
  const { data: order } = await send(member, placeOrder, {
    query,
    headers: { 'idempotency-key': randomUUID() },
    body: { ...cart, total, payment: { payment_mode_id: 10 } },
  })

  const params = { id: order.id }
  await store.call(moveOrder, { params, body: { event: 'accept' } })
  await store.call(enterWaybill, {
    params,
    body: { courier_name: marked('courier'), waybill: WAYBILL, replaces: null },
  })
  for (const event of ['dispatch', 'hand_over'] as const)
    await store.call(moveOrder, { params, body: { event } })
  const customer = { id: login.data.customer!.id }
  await store.call(adjustPoints, {
    params: customer,
    body: { points: 5, reason: marked('gift'), balance: 0 },
  })
  return { person, order, customer }
}

test('markup in every text field stays text in the console, on the ticket, in the shop and on the receipt', async ({
  page,
  context,
  store,
}) => {
  const leaks: string[] = []
  await context.exposeBinding('leak', ({ frame }) => leaks.push(frame.url()))
  await context.addInitScript(() => Reflect.set(window, 'print', () => {}))
  await context.route(/openstreetmap/, (route) => route.abort())
  const { outlet, product, combo, items } = await fillMenu(store)
  const { person, order, customer } = await trade(store, items)
  const ORDERED = ['product', 'variant', 'add-on', 'line note', 'order note']
  async function visit(hash: string, ...fields: string[]) {
    await page.evaluate((to) => void (location.hash = to), hash)
    await test.step(hash, () => shows(page, ...fields))
  }

  await test.step('the console', async () => {
    await store.open('/orders/search')
    await page.getByRole('searchbox').fill(order.order_no)
    await shows(page, 'shopper', 'gate', 'courier', ...ORDERED)
    await button(page, 'Print ticket').click()
    const ticket = page.locator('[data-paper]')
    for (const field of ['store', 'outlet', 'shopper', 'gate', ...ORDERED])
      await expect(ticket).toContainText(marked(field))
    await shows(page)
    await visit('/outlets', 'outlet', 'place')
    await visit('/stock', 'product', 'variant')
    await visit('/promotions', 'voucher')
    await visit('/products', 'product')
    await visit(`/customers/${customer.id}`, 'shopper', 'gift')
    await visit('/report', 'product')
    await visit('/team', 'owner')
    await visit('/activity', 'brand', 'group', 'extras', 'combo', 'type')
    await visit(`/outlets/${outlet.id}`)
    await expect(page.getByText('Terms apply')).toBeAttached()
    await shows(page)
  })

  await test.step('the hosted shop', async () => {
    const open = async (path: string, ...fields: string[]) => {
      await page.goto(`${store.server}/s/${store.id}${path}`)
      await test.step(path, () => shows(page, ...fields))
    }
    await open('/', 'outlet', 'group', 'product', 'combo')
    expect(await page.title()).toContain(marked('store'))
    await open(`/detail/product/${product.id}`, 'about product', 'variant', 'extras', 'add-on')
    await open(`/detail/combo/${combo.id}`, 'about combo')
    await open('/about', 'about store', 'place')
    await open('/terms-conditions')
    await expect(page.getByText('Terms apply')).toBeVisible()
    await shows(page)

    await open(`/account/order/${order.id}`)
    await logIn(page, person.email, person.password)
    await shows(page, 'gate', ...ORDERED)
    await button(page, 'View receipt').click()
    await expect(button(page, 'Print')).toBeEnabled()
    await expect(topSheet(page)).toContainText(marked('shopper'))
    await shows(page)
    await store.call(moveOrder, {
      params: { id: order.id },
      body: { event: 'cancel', reason: marked('reason') },
    })
    await open(`/track/${order.tracking_token}`, 'product')
    await open(`/account/order/${order.id}`, 'reason')
    await open('/account/address', 'home')
  })
  expect(leaks).toEqual([])
})
