import { expect, test } from './support/fixtures.ts'
import { ACCOUNT } from './support/members.ts'
import { newShopper } from './support/shoppers.ts'
import { button } from './support/steps.ts'

test('a member sees the points of a finished order in their account', async ({
  page,
  host,
  request,
  demo,
}) => {
  const member = await newShopper(request, demo, 'member')
  const order = await member.order()
  await member.move(order, 'accept', 'ready', 'hand_over', 'complete')
  await member.signIn(page)
  await host(ACCOUNT)

  await button(page, /^5 points Worth Rp 500/).click()
  const history = page.getByRole('dialog', { name: 'Loyalty points' })
  await expect(history.getByRole('listitem')).toHaveText([
    new RegExp(`Earned on order ${order.order_no}.*\\+5$`),
  ])
})
