import { getCustomer, customerLogin, type WireTokens } from '../../../src/contract/shop/auth.ts'
import type { WireSentCode } from '../../../src/contract/shop/codes.ts'
import { preRegister, sendRegistrationCode, verifyRegistration } from '../../../src/contract/shop/members.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import type { TestServer } from './server.ts'
import { openShop, PASSWORD, type Shop, Shopper } from './shop.ts'

export const RINA = {
  name: 'Rina Putri',
  email: 'rina@mail.example',
  phone: '+6281311112222',
  password: PASSWORD,
}
export const BAYU = {
  name: 'Bayu Aji',
  email: 'bayu@mail.example',
  phone: '+6281333334444',
  password: PASSWORD,
}
export const NEW_PHONE = '+6281555556666'
export const NEW_PASSWORD = 'a newer, longer one'

export const [SMS, MISSED_CALL, WHATSAPP] = [1, 2, 3] as const

/** Rina and Bayu are its members. */
export function openShopWithMembers(
  server: TestServer,
  changes: Partial<StoreBlueprint> = {},
): Promise<Shop> {
  return openShop(server, { members: [RINA, BAYU], ...changes })
}

export async function goLive({ server, store }: Shop): Promise<void> {
  await server.query(`update stores set mode = 'live' where id = $1`, [store.id])
}

export function holderOf(shop: Shop, { data }: { data: WireTokens }): Shopper {
  return new Shopper(shop, data.access_token, data.refresh_token ?? '')
}

export async function signIn(shop: Shop, { email, password } = RINA, device?: Shopper): Promise<Shopper> {
  const body = { username: email, password }
  return holderOf(shop, await (device ?? (await shop.visitor())).call(customerLogin, { body }))
}

/** The code that the sandbox shows on screen. */
/** For a test that needs many members, or one in a store without codes, and is not about registering. */
export async function newMember(shop: Shop): Promise<Shopper> {
  const shopper = await shop.guest()
  const { id } = (await shopper.call(getCustomer, {})).data
  await shop.server.query(
    "update customers set kind = 'member', phone = '+62813' || (10000000 + id) where id = $1",
    [id],
  )
  return shopper
}

export function codeIn({ data }: { data: WireSentCode }): string {
  if (!data.detail.sandbox_code) throw new Error('The reply shows no code')
  return data.detail.sandbox_code
}

/** As long as the code, and never equal to it. */
export function otherThan(code: string): string {
  return `${(Number(code[0]) + 1) % 10}${code.slice(1)}`
}

/** Fills in the form and asks for a code. Returns what verifies it. */
export async function startRegistering(
  device: Shopper,
  form = RINA,
): Promise<{ key_pre_register: string; otp_code: string }> {
  const { key_pre_register } = (await device.call(preRegister, { body: form })).data
  const sent = await device.call(sendRegistrationCode, { body: { key_pre_register, use_otp_type: WHATSAPP } })
  return { key_pre_register, otp_code: codeIn(sent) }
}

export async function register(shop: Shop, device: Shopper, form = RINA): Promise<Shopper> {
  return holderOf(shop, await device.call(verifyRegistration, { body: await startRegistering(device, form) }))
}

export const HOME = {
  name: 'Home',
  address: '12 Orchard Road',
  country_id: 'SG',
  postal_code: '238823',
  lat: 1.3,
  lon: 103.8,
}
