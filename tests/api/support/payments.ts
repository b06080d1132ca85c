import jsQR from 'jsqr'
import sharp from 'sharp'
import { afterEach, expect } from 'vitest'
import { refreshTokens } from '../../../src/contract/shop/auth.ts'
import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import { changePayment, type WirePayment } from '../../../src/contract/shop/payments.ts'
import { known } from '../../../src/contract/unknown-code.ts'
import { type Bank, PAYMENT_MODE_IDS, type PaymentMethod } from '../../../src/domain/payments/payment.ts'
import { saveProviderKeys } from '../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import type { GatewayStandIn } from './gateway-stand-in.ts'
import { assertInvariants } from './invariants.ts'
import { type TestServer, useServer } from './server.ts'
import { openShop, type Shop, type Shopper } from './shop.ts'
import { useXendit } from './xendit.ts'

export const PUBLIC_URL = 'https://shop.example'

export function by(method: PaymentMethod, more: Partial<WirePayment> = {}): WirePayment {
  return { payment_mode_id: PAYMENT_MODE_IDS[method], phone: '0813 2222 3333', ...more }
}

export const transferTo = (bank: Bank): WirePayment => by('BT', { bank_code: bank })

/** As `Purchase.summary` words them. */
export const PAID = 'waiting_confirmation_resto Z'
export const WAITING = 'waiting_for_payment P'
export const FAILED = 'waiting_for_payment X'

/** One shopper and their order. */
export class Purchase {
  readonly shopper: Shopper
  readonly order: WireOrder
  readonly params: { id: number }

  constructor(shopper: Shopper, order: WireOrder) {
    this.shopper = shopper
    this.order = order
    this.params = { id: order.id }
  }

  now(): Promise<WireOrder> {
    return this.shopper.reread(this.order)
  }

  /** An access token lasts no longer than the time to pay. */
  async comeBack(): Promise<void> {
    const { shopper } = this
    const body = { grant_type: 'refresh_token', refresh_token: shopper.refreshToken } as const
    shopper.headers.authorization = `Bearer ${(await shopper.call(refreshTokens, { body })).data.access_token}`
  }

  /** The order's state and its attempt's, then each refund. */
  async summary(): Promise<string> {
    const { status_mark, payment_log, refunds } = await this.now()
    const owed = refunds.map(({ reason, amount, status }) => `, ${known(reason)} ${amount} ${known(status)}`)
    return `${status_mark} ${payment_log ? known(payment_log.global_status) : 'cash'}${owed.join('')}`
  }

  async changeTo(payment: WirePayment): Promise<WireOrder> {
    return (await this.shopper.call(changePayment, { params: this.params, body: { payment } })).data
  }
}

/** A guest orders one of something, by default for Rp 15.000. */
export async function buy(shop: Shop, payment: WirePayment, product = 'Americano'): Promise<Purchase> {
  const guest = await shop.guest()
  return new Purchase(guest, await guest.order([await shop.line(product)], 'kemang', { payment }))
}

export async function payInSandbox({ app }: TestServer, order: WireOrder): Promise<void> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' }
  const url = order.payment_log?.sandbox_url ?? ''
  expect((await app.inject({ method: 'POST', url, headers, body: 'ending=paid' })).statusCode).toBe(303)
}

export async function decodeQr(png: Buffer): Promise<string | undefined> {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data
}

export function checkBooksAfterEach(server: TestServer): void {
  afterEach(async () => {
    await assertInvariants(server)
    expect(server.logLines.splice(0).filter((line) => line.includes('job failed'))).toEqual([])
    // Otherwise each test would also run the timers of all before it.
    await server.query('delete from pgboss.job')
  })
}

export interface GatewayRig<StandIn extends GatewayStandIn = GatewayStandIn> {
  server: TestServer
  gateway: StandIn
  /** A shop in test mode that has this gateway's keys. */
  openKeyedShop: (changes?: Partial<StoreBlueprint>) => Promise<Shop>
  /** Posts a callback, and returns the HTTP status. */
  deliver: (shop: Shop, body: object, headers?: Record<string, string>) => Promise<number>
}

export function useServerWith(...gateways: GatewayStandIn[]): TestServer {
  const settings = Object.fromEntries(gateways.map((each) => [each.id, each.settings]))
  const server = useServer({ secret: 'a secret of the test server', publicUrl: PUBLIC_URL, ...settings })
  for (const gateway of gateways) Object.assign(gateway, { clock: () => server.now })
  checkBooksAfterEach(server)
  return server
}

export function rigFor<StandIn extends GatewayStandIn>(
  server: TestServer,
  gateway: StandIn,
): GatewayRig<StandIn> {
  return {
    server,
    gateway,
    async openKeyedShop(changes) {
      const shop = await openShop(server, changes)
      await saveProviderKeys(server.services, shop.store.id, gateway.id, gateway.keys.test)
      return shop
    },
    async deliver({ store }, body, headers = gateway.callbackHeaders) {
      const url = `/hooks/${gateway.id}/${store.urlId}`
      return (await server.app.inject({ method: 'POST', url, headers, body })).statusCode
    },
  }
}

/** For tests that need some gateway, and are not about which. */
export function useServerWithXendit() {
  const xendit = useXendit()
  const { server, openKeyedShop, deliver } = rigFor(useServerWith(xendit), xendit)
  return { server, xendit, openXenditShop: openKeyedShop, deliver }
}
