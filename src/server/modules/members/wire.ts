import { toFlag } from '../../../contract/fields.ts'
import type { WireCustomer, WireTokens } from '../../../contract/shop/auth.ts'
import type { Db } from '../../platform/db/database.ts'
import type { View } from '../../platform/http/view.ts'
import type { Customer, Tokens } from '../identity/index.ts'
import { countOrdersOf } from '../orders/index.ts'
import { pointBalance } from '../promotions/index.ts'
import { storeWithId } from '../stores/index.ts'

export async function describeCustomer(db: Db, customer: Customer, view: View): Promise<WireCustomer> {
  const collectsPoints =
    customer.kind === 'member' && (await storeWithId(db, customer.storeId)).loyalty !== null
  const points = collectsPoints ? await pointBalance(db, customer.id) : null
  return toWireCustomer(customer, { points, orders: await countOrdersOf(db, customer.id) }, view)
}

/** `points` is null for anybody who collects none. */
export function toWireCustomer(
  customer: Customer,
  { points, orders }: { points: number | null; orders: number },
  view: View,
): WireCustomer {
  return {
    id: customer.id,
    name: customer.name,
    email: customer.email,
    phone: customer.phone,
    photo_md: view.imageOrNull(customer.photo, 480),
    join_loyalty_points: toFlag(points !== null),
    loyalty_points: points ?? 0,
    transaction: orders,
    is_account_guest: toFlag(customer.kind === 'guest'),
  }
}

export function toWireTokens(tokens: Tokens, customer: WireCustomer | null, now: number): WireTokens {
  const customerKind = customer?.is_account_guest ? 'GUEST' : 'BASIC'
  return {
    access_token: tokens.access,
    refresh_token: tokens.refresh,
    expires_in: Math.round((tokens.expiresAt - now) / 1000),
    expires_time: new Date(tokens.expiresAt).toISOString(),
    auth_by: customer ? customerKind : 'SYSTEM',
    customer,
  }
}
