import { toBuffer } from 'qrcode'
import { getOwnAccounts } from '../../../../../src/contract/console/own-accounts.ts'
import { STICKER } from '../../../../../src/domain/payments/own-qris.fixtures.ts'
import { claim, claimOf, OWN_ACCOUNTS, receiptFor } from '../../direct.ts'
import { buy, by } from '../../payments.ts'
import { openShop, PASSWORD } from '../../shop.ts'
import { XENDIT_KEYS } from '../../xendit.ts'
import type { Rig } from '../rig.ts'
import { type Arrangements, bareShop, newOwner, withCashOrder, withXendit } from './arrangement.ts'

async function withOwnQris({ server }: Rig) {
  const shop = await openShop(server, OWN_ACCOUNTS)
  return { shop, purchase: await buy(shop, by('MQ')) }
}

export const PAYMENTS: Arrangements = {
  async 'POST /openorder/:id/claims'(rig) {
    const { shopper, params } = (await withOwnQris(rig)).purchase
    return { from: shopper, params, body: {} }
  },
  async 'PUT /openorder/:id/claims/:claim_id/picture'(rig) {
    const { purchase } = await withOwnQris(rig)
    return { from: purchase.shopper, params: claimOf(await claim(purchase)) }
  },
  async 'POST /orders/:id/claims/:claim_id/denial'(rig) {
    const { shop, purchase } = await withOwnQris(rig)
    return { from: await shop.staff(), params: claimOf(await claim(purchase)) }
  },
  async 'POST /orders/:id/receipts'(rig) {
    const { shop, purchase } = await withOwnQris(rig)
    return { from: await shop.staff(), ...receiptFor(purchase.order, 9000, { rest: 'waive', method: 'MQ' }) }
  },
  async 'POST /orders/:id/refunds'(rig) {
    const { from, params, order } = await withCashOrder(rig)
    await from.move(order, 'accept', 'ready', 'hand_over')
    const lines = [{ position: 0, qty: 1 }]
    return { from, params, body: { by: 'lines', lines, reason: 'Cold', restock: true, seen_credit_notes: 0 } }
  },
  async 'POST /orders/:id/refunds/:refund_id/retry'(rig) {
    const { server, xendit } = rig
    const shop = await withXendit(rig)
    const { order } = await buy(shop, by('DANA'))
    const headers = { 'x-callback-token': XENDIT_KEYS.callback_token }
    await server.deliver({
      method: 'POST',
      url: `/hooks/xendit/${shop.area}`,
      headers,
      body: xendit.last.pay(),
    })
    const from = await shop.staff()
    const { refunds } = await from.move(order, 'reject')
    xendit.refuses = 'refund'
    await server.runJobs()
    xendit.refuses = null
    return { from, params: { id: order.id, refund_id: refunds[0]!.id } }
  },
  'POST /orders/:id/reversals/seen': withCashOrder,
  'POST /own-accounts/qris/text': async () => ({ body: { text: STICKER } }),
  'POST /own-accounts/qris/picture': async () => ({
    body: { file: new Blob([new Uint8Array(await toBuffer(STICKER))]) },
  }),
  'PUT /own-accounts/qris': async (rig) => ({
    from: await newOwner(rig),
    body: { outlet_id: null, payload: STICKER, password: PASSWORD },
  }),
  'GET /own-accounts/qris/test': async (rig) => ({
    from: await (await bareShop(rig, { qris: STICKER })).staff(),
    query: {},
  }),
  async 'PUT /own-accounts/banks'(rig) {
    const from = await newOwner(rig)
    const { version } = (await from.call(getOwnAccounts, {})).data
    const accounts = [{ bank: 'BCA', number: '0123456789', holder: 'Ratna' }]
    return { from, body: { bank_accounts: accounts, version, password: PASSWORD } }
  },
  'PUT /prepayment-rules': async (rig, _, { body }) => ({
    from: await newOwner(rig),
    body: { ...body, outlet_id: null },
  }),
  'PUT /cash-rules': async (rig, _, { body }) => ({
    from: await newOwner(rig),
    body: { ...body, outlet_id: null },
  }),
  'PUT /payment-gateway': async (rig) => ({
    from: await (await withXendit(rig)).staff(),
    body: { gateway: 'xendit', password: PASSWORD },
  }),
}
