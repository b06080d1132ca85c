import { customers } from '../customers/tables.ts'
import type { MemberBlueprint } from '../stores/blueprint.ts'
import type { Installation } from '../stores/installation.ts'
import { requireEmail, requirePhone } from './identity.ts'
import { hashPassword } from './passwords.ts'

export async function installMembers(
  { tx, store, now }: Installation,
  members: MemberBlueprint[],
): Promise<void> {
  for (const { name, email, phone, password } of members) {
    await tx.insert(customers).values({
      storeId: store.id,
      kind: 'member',
      name,
      email: requireEmail(email),
      phone: requirePhone(phone),
      passwordHash: await hashPassword(password),
      createdAt: new Date(now),
    })
  }
}
