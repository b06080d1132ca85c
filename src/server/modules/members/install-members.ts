import { onlyRow } from '../../platform/db/database.ts'
import { addAddress } from '../places/addresses/addresses.ts'
import { checkAddress } from '../places/addresses/check-address.ts'
import { customers, customerTypes } from '../identity/customers/tables.ts'
import { grantPoints } from '../promotions/points/ledger.ts'
import type { MemberBlueprint } from '../stores/blueprint.ts'
import { installNames } from '../stores/install-names.ts'
import type { Installation } from '../stores/installation.ts'
import { requireEmail, requirePhone } from './identity.ts'
import { hashPassword } from './passwords.ts'

export async function installMembers(site: Installation, members: MemberBlueprint[]): Promise<void> {
  const { tx, store, now } = site
  const typeNamed = await installNames(
    site,
    customerTypes,
    members.map(({ type }) => type),
  )
  for (const { name, email, phone, password, type, points, addresses = [] } of members) {
    const row = {
      storeId: store.id,
      kind: 'member',
      typeId: typeNamed(type),
      name,
      email: requireEmail(email),
      phone: requirePhone(phone),
      passwordHash: await hashPassword(password),
      createdAt: new Date(now),
    } as const
    const { id } = onlyRow(await tx.insert(customers).values(row).returning())
    if (points) await grantPoints(tx, id, points, now)
    for (const address of addresses) await addAddress(tx, id, checkAddress(address))
  }
}
