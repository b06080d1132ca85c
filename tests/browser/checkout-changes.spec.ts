import { alertWith, fillCart, line, lines, placeButton, SHOP } from './support/carts.ts'
import { DemoServer } from './support/demo-server.ts'
import { expect, test } from './support/fixtures.ts'
import { sheet } from './support/order-detail.ts'
import { newShopper, PAY_BY } from './support/shoppers.ts'
import { button, choosePickUpAndCash, giveContact, orderNumber, placeOrder } from './support/steps.ts'

test('stock and a voucher that go during checkout are each named, and the cart stays', async ({
  page,
  host,
  request,
  demo,
}) => {
  const member = await newShopper(request, demo, 'member')
  async function orderElsewhere(name: string, qty: number, extra = {}) {
    const cart = {
      items: [{ product_id: (await demo.product(name)).id, qty }],
      remark: 'SELF PICK-UP',
      ...extra,
    }
    const { total } = await member.call('/openorder/calculation?url_id=kemang', cart)
    return member.call('/openorder?url_id=kemang', { ...cart, total, payment: PAY_BY.cash })
  }
  await member.signIn(page)
  await host(SHOP)
  await fillCart(page, 'Es Kopi Kelapa', 'Es Kopi Kelapa', 'Es Kopi Alpukat')
  await button(page, /^Use a voucher/).click()
  await button(sheet(page, 'Vouchers'), /^Perkenalan/).click()
  await choosePickUpAndCash(page)
  await expect(placeButton(page)).toContainText('Rp 76.000')

  const rival = await orderElsewhere('Es Kopi Alpukat', 3)
  try {
    await placeButton(page).click()
    await expect(line(page, 'Alpukat').getByRole('alert')).toBeInViewport()
    await expect(lines(page)).toHaveCount(2)
    await button(page, 'Edit Es Kopi Alpukat').click()
    await expect(alertWith(page, 'This product is out of stock.')).toBeVisible()
    await expect(button(page, /^Save/)).toBeDisabled()
    await page.keyboard.press('Escape')
    await button(line(page, 'Alpukat'), 'Remove').click()
  } finally {
    await member.move(rival, 'reject')
  }
  await expect(placeButton(page)).toContainText('Rp 44.000')
  await expect(placeButton(page)).toBeEnabled()

  await orderElsewhere('Es Kopi Kelapa', 2, { discount_voucher_code: 'KENALAN' })
  await placeButton(page).click()
  await expect(alertWith(page, 'Your voucher was removed. Voucher KENALAN')).toBeInViewport()
  await expect(alertWith(page, /Total payment: from Rp.44\.000 to Rp.54\.000/)).toBeVisible()
  await expect(alertWith(page, 'The price has changed')).not.toContainText('Tax')
  await placeOrder(page)
})

test('a new price and closing time stop an order, unless the shopper agrees to them', async ({
  page,
  host,
  events,
}) => {
  test.slow()
  const server = await DemoServer.create()
  try {
    server.setClock('2031-03-05T21:45:00+07:00')
    await server.start()
    const script = `<script src="${server.shop}/etalase.js" data-store="demo" async></script>`
    await host('<store-app outlet="menteng"></store-app>', { script })
    await fillCart(page, 'Es Kopi Kelapa')
    await giveContact(page)
    await choosePickUpAndCash(page)

    await server.stop()
    await server.changeData('update variant_offers set price = 29000 where price = 27000')
    await server.start()
    await placeButton(page).click()
    await expect(alertWith(page, 'The price has changed')).toContainText(
      'Es Kopi Kelapa: from Rp 27.000 to Rp 29.000',
    )
    await expect(placeButton(page)).toContainText('Rp 29.000')

    await server.stop()
    server.setClock('2031-03-05T22:01:00+07:00')
    await server.start()
    await placeButton(page).click()
    await expect(alertWith(page, 'your order was not placed')).toContainText(/6 Mar.*07.00/)
    await expect(alertWith(page, 'The price has changed')).toHaveCount(0)
    expect(await events('store-order-placed')).toEqual([])
    await expect(lines(page)).toHaveText([/Es Kopi Kelapa/])
    await button(lines(page), 'Remove Es Kopi Kelapa').click()
    await button(sheet(page, 'Remove this item?'), 'Remove').click()

    await host('<store-app outlet="cipete"></store-app>', { script })
    await fillCart(page, 'Es Kopi Kelapa')
    await choosePickUpAndCash(page)
    await placeButton(page).click()
    const closed = sheet(page, 'The outlet is closed')
    await expect(closed).toContainText(/06.00/)
    await button(closed, 'Continue buying').click()
    await orderNumber(page)
  } finally {
    await server.dispose()
  }
})
