import { createAddress } from '../../../src/contract/shop/addresses.ts'
import { refreshTokens } from '../../../src/contract/shop/auth.ts'
import type { WireCartLine } from '../../../src/contract/shop/checkout.ts'
import { saveProviderKeys } from '../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { BITESHIP_KEYS } from '../support/biteship.ts'
import { CAFE } from '../support/cafe.ts'
import { NEARBY } from '../support/courier-shop.ts'
import { OWN_ACCOUNTS } from '../support/direct.ts'
import type { GatewayStandIn } from '../support/gateway-stand-in.ts'
import { BAYU, RINA, signIn } from '../support/members.ts'
import type { TestServer } from '../support/server.ts'
import { openShop, type Shop, type Shopper } from '../support/shop.ts'
import { Bin } from './shelf-model.ts'

export const LOYALTY = { spendPerPoint: 2000, pointValue: 100 }
export const TAX_PERCENT = 10
export const VOUCHER = { amount: 5000, usageLimit: 3, perCustomerLimit: 2 }

export interface Customer {
  isMember: boolean
  points: number
  addressId: number
  /** Their browser, with a token that is still good. */
  browser: () => Promise<Shopper>
}

export interface Dish {
  line: WireCartLine
  price: number
  parts: [bin: Bin, units: number][]
}

export type OpenedShop = Awaited<ReturnType<typeof openForTheDay>>

/** One outlet that never closes, with little stock, and the people of the day. */
export async function openForTheDay(server: TestServer, gateways: GatewayStandIn[], voucherCount: number) {
  const vouchers = Array.from({ length: voucherCount }, (_, index) => `HEMAT${index}`)
  const delivery = { freeRadiusKm: 5, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 2000 }
  const [kemang, dago] = CAFE.outlets
  const shop = await openShop(server, {
    outlets: [
      { ...kemang!, address: 'Jl. Kemang Raya 8', delivery, pricing: { tax: TAX_PERCENT * 100 } },
      dago!,
    ],
    ...OWN_ACCOUNTS,
    uniqueRupiah: true,
    loyalty: LOYALTY,
    members: [RINA, BAYU].map((member) => ({ ...member, points: 400 })),
    vouchers: vouchers.map((code) => ({ ...VOUCHER, title: code, code })),
  })
  for (const { id, keys } of gateways) await saveProviderKeys(server.services, shop.store.id, id, keys.test)
  await saveProviderKeys(server.services, shop.store.id, 'biteship', BITESHIP_KEYS)

  const customers: Customer[] = []
  for (const member of [RINA, BAYU]) customers.push(await welcome(await signIn(shop, member), 400))
  for (const name of ['Sari', 'Dian', 'Eko']) customers.push(await welcome(await shop.guest(name), null))
  const staff = [
    { name: 'Budi', console: await shop.staff() },
    { name: 'Wati', console: await shop.staff('kemang', 'Wati') },
  ]
  return { shop, vouchers, customers, staff, ...(await readMenu(shop)) }
}

async function welcome(shopper: Shopper, points: number | null): Promise<Customer> {
  const { server } = shopper
  let token = { refresh: shopper.refreshToken, until: server.now + 3_000_000 }
  return {
    isMember: points !== null,
    points: points ?? 0,
    addressId: (await shopper.call(createAddress, { body: NEARBY })).data.id,
    async browser() {
      if (server.now < token.until) return shopper
      const body = { grant_type: 'refresh_token', refresh_token: token.refresh } as const
      const { data } = await shopper.call(refreshTokens, { body })
      shopper.headers.authorization = `Bearer ${data.access_token}`
      token = { refresh: data.refresh_token!, until: server.now + 3_000_000 }
      return shopper
    },
  }
}

async function readMenu(shop: Shop): Promise<{ bins: Bin[]; menu: Dish[] }> {
  async function dish(name: string, price: number, stock: number | null, variant?: string) {
    const line = await shop.line(name, { variant })
    const [row] = (await shop.server.query(
      'select id from variants where product_id = $1 and id = coalesce($2, id)',
      [line.product_id, line.product_variant_id],
    )) as { id: number }[]
    const bin = new Bin(row!.id, stock)
    return { line, price, bin, parts: [[bin, 1]] as Dish['parts'] }
  }
  const croissant = await dish('Croissant', 18_500, 5)
  const kopi = await dish('Kopi Susu', 26_000, 3, 'Large')
  const slice = await dish('Last Slice', 30_000, 1)
  const americano = await dish('Americano', 15_000, null)
  const breakfast: Dish = {
    line: await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant']),
    price: 45_000,
    parts: [...kopi.parts, [croissant.bin, 2]],
  }
  return {
    bins: [croissant.bin, kopi.bin, slice.bin],
    menu: [croissant, kopi, slice, breakfast, americano, americano, americano],
  }
}
