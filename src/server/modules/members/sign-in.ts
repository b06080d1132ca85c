import type { WireTokens } from '../../../contract/shop/auth.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { View } from '../../platform/http/view.ts'
import {
  type Customer,
  type CustomerLogin,
  deleteCustomer,
  lockCustomer,
  startLogin,
} from '../identity/index.ts'
import { moveOrders } from '../orders/index.ts'
import { moveAddresses } from '../places/index.ts'
import { describeCustomer, toWireCustomer, toWireTokens } from './wire.ts'

/** Starts a customer's login. If the device was a guest's, they take over what the guest had. */
export async function signIn(
  tx: Tx,
  customer: Customer,
  device: { login: CustomerLogin | null; view: View },
  now: number,
): Promise<WireTokens> {
  const earlier = device.login?.customer
  if (earlier?.kind === 'guest' && (await lockCustomer(tx, earlier.id))) {
    await moveOrders(tx, earlier.id, customer.id)
    await moveAddresses(tx, earlier.id, customer.id)
    await deleteCustomer(tx, earlier.id)
  }
  const tokens = await startLogin(tx, customer, now)
  return toWireTokens(tokens, await describeCustomer(tx, customer, device.view), now)
}

/** They have nothing yet, so nothing is read. */
export async function signInNewGuest(tx: Tx, guest: Customer, view: View, now: number): Promise<WireTokens> {
  const described = toWireCustomer(guest, { points: null, orders: 0 }, view)
  return toWireTokens(await startLogin(tx, guest, now), described, now)
}
