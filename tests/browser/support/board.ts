import { randomUUID } from 'node:crypto'
import type { Page } from '@playwright/test'
import { customerLogin, visitorLogin } from '../../../src/contract/shop/auth.ts'
import { listProducts } from '../../../src/contract/shop/catalog.ts'
import { placeOrder } from '../../../src/contract/shop/checkout.ts'
import { send } from '../../../src/contract/client.ts'
import { shopOf } from './own-shop.ts'
import type { OwnStore } from './own-store.ts'

/** Two Americanos, for Rp 30.000 in cash. With several notes, that again for each. */
export async function order(store: OwnStore, name: string, ...notes: string[]) {
  const shop = shopOf(store)
  const as = ({ data }: { data: { access_token: string } }) => ({
    ...shop,
    headers: { authorization: `Bearer ${data.access_token}` },
  })
  const guest = { is_guest: 1, guest_name: name, guest_phone: '0812 9988 7766' } as const
  const login = await send(as(await send(shop, visitorLogin, {})), customerLogin, { body: guest })
  const query = { url_id: 'kemang' }
  const coffee = (await send(shop, listProducts, { query })).data.find((each) => each.name === 'Americano')!
  const items = (notes.length > 0 ? notes : ['']).map((note) => ({ product_id: coffee.id, qty: 2, note }))
  const { data } = await send(as(login), placeOrder, {
    query,
    headers: { 'idempotency-key': randomUUID() },
    body: { items, remark: 'SELF PICK-UP', total: 30_000 * items.length, payment: { payment_mode_id: 10 } },
  })
  return data
}

/** Holds sound back until a click, as browsers do outside automation. Returns the length of the tune that plays. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    const note = (seconds = 0) => Reflect.set(window, 'playing', seconds)
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        void this.suspend()
      }
    }
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when: number) {
        super.start(when)
        note(this.buffer?.duration)
      }
      override stop() {
        super.stop()
        note()
      }
    }
  })
  return () => page.evaluate(() => Reflect.get(window, 'playing') ?? 0)
}
export const [SILENCE, RING, ALARM] = [0, 3, 6]
