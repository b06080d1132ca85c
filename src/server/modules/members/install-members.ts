import { addCustomer, addCustomerType, requireEmail, requirePhone } from '../identity/index.ts'
import { addAddress, checkAddress } from '../places/index.ts'
import { grantPoints } from '../promotions/index.ts'
import type { Installation, MemberBlueprint } from '../stores/index.ts'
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
    for (const address of addresses) await addAddress(tx, id, checkAddress(address, name))
  }
}
