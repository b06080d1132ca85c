import { addCustomerType } from '../identity/customers/customer-types.ts'
import { addCustomer, requirePhone } from '../identity/customers/customers.ts'
import { requireEmail } from '../identity/customers/members.ts'
import { addAddress } from '../places/addresses/addresses.ts'
import { checkAddress } from '../places/addresses/check-address.ts'
import { grantPoints } from '../promotions/points/ledger.ts'
import type { MemberBlueprint } from '../stores/blueprint.ts'
import type { Installation } from '../stores/installation.ts'
import { hashPassword } from './passwords.ts'

export async function installMembers(
  { tx, store, now }: Installation,
  members: MemberBlueprint[],
): Promise<void> {
  const typeIds = new Map<string | undefined, number>()
  for (const { type } of members) {
    if (type && !typeIds.has(type)) typeIds.set(type, await addCustomerType(tx, store.id, type))
  }
  for (const { name, email, phone, password, type, points, addresses = [] } of members) {
    const row = {
      storeId: store.id,
      kind: 'member',
      typeId: typeIds.get(type),
      name,
      email: requireEmail(email),
      phone: requirePhone(phone),
      passwordHash: await hashPassword(password),
    } as const
    const { id } = await addCustomer(tx, row, now)
    if (points) await grantPoints(tx, id, points, now)
    for (const address of addresses) await addAddress(tx, id, checkAddress(address))
  }
}
