import { randomUUID } from 'node:crypto'
import { customerLogin, visitorLogin } from '../../src/contract/shop/auth.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { send } from '../../src/contract/client.ts'
import { inShop, shopOf } from './support/own-shop.ts'
import { expect, type OwnStore, test } from './support/own-store.ts'
import { button, heading, link, toast } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

async function orderAsGuest(cafe: OwnStore, name: string, address: string, qty = 1) {
  const as = ({ data }: { data: { access_token: string } }) => ({
    ...shopOf(cafe),
    headers: { authorization: `Bearer ${data.access_token}`, 'x-forwarded-for': address },
  })
  const guest = await send(as(await send(shopOf(cafe), visitorLogin, {})), customerLogin, {
    body: { is_guest: 1, guest_name: name, guest_phone: '081299887766' },
  })
  const items = [{ product_id: (await inShop(cafe, 'Americano'))!.id, qty }]
  return send(as(guest), placeOrder, {
    query: { url_id: 'kemang' },
    headers: { 'idempotency-key': randomUUID() },
    body: { items, remark: 'SELF PICK-UP', total: 15_000 * qty, payment: { payment_mode_id: 10 } },
  })
}

test('staff clear one network’s orders from the board, spare a real one, and lift the block', async ({
  page,
  cafe,
}) => {
  for (const name of ['Palsu 1', 'Palsu 2']) await orderAsGuest(cafe, name, '10.1.1.1', 30)
  await orderAsGuest(cafe, 'Sari', '10.1.1.1')
  await orderAsGuest(cafe, 'Dian', '10.2.2.2')
  await cafe.open('/orders')
  await expect(page.getByText('Kemang has 2 unusual unpaid orders')).toBeVisible()
  await link(page, 'Review').click()
  await page.getByRole('checkbox', { name: '3 orders from one network' }).check()
  await page.getByRole('checkbox', { name: /Sari/ }).uncheck()
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Clear 2 orders and block').click()
  await button(page, 'Clear and block').click()
  await expect(toast(page)).toHaveText('2 orders cleared')
  await expect(page.getByRole('checkbox', { name: /Palsu/ })).toHaveCount(0)
  await expect(page.getByRole('checkbox', { name: /Sari|Dian/ })).toHaveCount(2)
  await expect(orderAsGuest(cafe, 'Palsu 3', '10.1.1.1')).rejects.toThrow('not taking cash orders')

  await button(page, /^Lift the block/).click()
  await expect(heading(page, 'Blocked')).toHaveCount(0)
  expect((await orderAsGuest(cafe, 'Eko', '10.1.1.1')).data.status).toBe('P')
})
