import { expect, test } from 'vitest'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { enterWaybill } from '../../src/contract/console/orders.ts'
import { refundOrder } from '../../src/contract/console/refunds.ts'
import { trackOrder } from '../../src/contract/shop/orders.ts'
import { giveRefundAccount } from '../../src/contract/shop/payments.ts'
import { NEARBY, walkIn } from './support/courier-shop.ts'
import { payInSandbox, transferTo } from './support/payments.ts'
import { useServer } from './support/server.ts'

const server = useServer()

const markersIn = (reply: object) => new Set(JSON.stringify(reply).match(/Secret\w+/g))

test('nothing that the shopper or staff typed reaches the tracking link', async () => {
  const buyer = await walkIn(server)
  const { shop } = buyer
  const guest = await shop.guest('SecretName of many words')
  const staff = await shop.staff('kemang', 'SecretStaff')
  const address = { ...NEARBY, name: 'SecretLabel', address: 'Jl. SecretStreet 5', note: 'SecretGate' }
  buyer.addressId = (await guest.call(createAddress, { body: address })).data.id
  const order = await guest.order([{ ...buyer.items[0], note: 'SecretLine' }], 'kemang', {
    ...buyer.delivery(null),
    payment: transferTo('BNI'),
    notes: 'SecretNotes',
  })
  const params = { id: order.id }
  const track = async () => (await shop.call(trackOrder, { params: { token: order.tracking_token! } })).data

  await payInSandbox(server, order)
  await staff.move(order, 'accept')
  await staff.call(refundOrder, {
    params,
    body: { by: 'amount', amount: 1000, reason: 'SecretRefund', seen_credit_notes: 0 },
  })
  const waybill = { courier_name: 'SecretCourier', waybill: 'SecretWaybill', replaces: null }
  await staff.call(enterWaybill, { params, body: waybill })
  expect(markersIn(await track())).toEqual(new Set())

  await staff.call(moveOrder, { params, body: { event: 'cancel', reason: 'SecretReason' } })
  await server.runJobs()
  const [refund] = (await guest.reread(order)).refunds
  const account = { bank_name: 'SecretBank', account_number: '1234509876', account_name: 'SecretHolder' }
  await guest.call(giveRefundAccount, { params: { ...params, refund_id: refund!.id }, body: account })

  const planted = 'Name Label Street Gate Line Notes Courier Waybill Refund Reason Bank Holder'.split(' ')
  expect(markersIn(await guest.reread(order))).toEqual(new Set(planted.map((field) => `Secret${field}`)))
  const tracked = await track()
  expect(markersIn(tracked)).toEqual(new Set())
  expect(JSON.stringify(tracked)).not.toContain(account.account_number)
  expect(tracked).toMatchObject({ customer_name: 'S*** o***', cancelled_by: 'staff', cancel_reason: null })
})
