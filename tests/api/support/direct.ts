import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { denyClaim, receiveMoney } from '../../../src/contract/console/money.ts'
import type { RequestOf } from '../../../src/contract/endpoint.ts'
import { placeOrder, type WireCartLine } from '../../../src/contract/shop/checkout.ts'
import { addClaimPicture, claimPayment } from '../../../src/contract/shop/claims.ts'
import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import { STICKER } from '../../../src/domain/payments/own-qris.fixtures.ts'
import { by, Purchase } from './payments.ts'
import type { Shop, Shopper, Staff } from './shop.ts'

export const BCA = { bank: 'BCA', number: '1234567890', holder: 'Kopi Uji' }
export const JAGO = { bank: 'Jago', number: '100200300400', holder: 'Budi' }

/** For a store's blueprint. */
export const OWN_ACCOUNTS = { qris: STICKER, bankAccounts: [BCA, JAGO] }

/** What the checkout would send for a transfer, having shown this unique amount. */
export async function transferRequest(shopper: Shopper, items: WireCartLine[], unique: number) {
  const request = await shopper.checkout(items, 'kemang', { payment: by('MT', { unique_amount: unique }) })
  request.body.total += unique
  return request
}

/** A guest orders an Americano, for Rp 15.000 and the unique amount. */
export async function transfer(shop: Shop, unique: number): Promise<Purchase> {
  const guest = await shop.guest()
  const request = await transferRequest(guest, [await shop.line('Americano')], unique)
  return new Purchase(guest, (await guest.call(placeOrder, request)).data)
}

export async function claim({ shopper, params }: Purchase, account?: number): Promise<WireOrder> {
  return (await shopper.call(claimPayment, { params, body: { account } })).data
}

export const claimOf = ({ id, direct_payment: direct }: WireOrder) => ({ id, claim_id: direct!.claim!.id })

export async function pictureForm(file?: Buffer) {
  const screenshot = sharp({ create: { width: 90, height: 200, channels: 3, background: 'teal' } })
  const form = new FormData()
  form.set('file', new Blob([new Uint8Array(file ?? (await screenshot.png().toBuffer()))]), 'receipt.png')
  const encoded = new Response(form)
  return { headers: Object.fromEntries(encoded.headers), body: Buffer.from(await encoded.arrayBuffer()) }
}

export async function addPicture(shopper: Shopper, claimed: WireOrder, file?: Buffer) {
  return shopper.send(addClaimPicture, { params: claimOf(claimed), ...(await pictureForm(file)) })
}

type Receipt = RequestOf<typeof receiveMoney>

/** What the board would send, having shown the order as `seen`. */
export function receiptFor(seen: WireOrder, amount: number, more: Partial<Receipt['body']> = {}): Receipt {
  const { due, received } = seen.direct_payment!
  return {
    params: { id: seen.id },
    body: { step_id: randomUUID(), amount, seen: { due, received }, ...more },
  }
}

export async function receive(staff: Staff, ...receipt: Parameters<typeof receiptFor>): Promise<WireOrder> {
  return (await staff.call(receiveMoney, receiptFor(...receipt))).data
}

export async function deny(staff: Staff, claimed: WireOrder): Promise<WireOrder> {
  return (await staff.call(denyClaim, { params: claimOf(claimed), body: { step_id: randomUUID() } })).data
}
