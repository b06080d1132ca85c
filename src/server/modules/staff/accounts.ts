import { hash, verify } from '@node-rs/argon2'
import { eq } from 'drizzle-orm'
import type { Db } from '../../db/database.ts'
import { insertMany } from '../../db/insert-many.ts'
import { ApiError } from '../../http/api-error.ts'
import type { StaffBlueprint } from '../stores/blueprint.ts'
import type { Installation } from '../stores/installation.ts'
import { staff, staffOutlets } from './tables.ts'

export type NewAccount = Omit<StaffBlueprint, 'outlets'>

export async function createAccount(db: Db, storeId: number, account: NewAccount): Promise<number> {
  const { name, role, email, password } = account
  const [created] = await db
    .insert(staff)
    .values({ storeId, name, role, email: email.toLowerCase(), passwordHash: await hash(password) })
    .onConflictDoNothing()
    .returning({ id: staff.id })
  if (!created) throw new ApiError('EMAIL_TAKEN')
  return created.id
}

/** The account's id. An unknown email takes as long, and gets the same answer, as a wrong password. */
export async function checkPassword(db: Db, email: string, password: string): Promise<number> {
  const [account] = await db.select().from(staff).where(eq(staff.email, email.toLowerCase()))
  if (!account) await hash(password)
  else if (await verify(account.passwordHash, password)) return account.id
  throw new ApiError('LOGIN_FAILED')
}

export async function installStaff(
  { tx, store, outletNamed }: Installation,
  blueprints: StaffBlueprint[],
): Promise<void> {
  for (const { outlets = [], ...account } of blueprints) {
    const staffId = await createAccount(tx, store.id, account)
    await insertMany(
      tx,
      staffOutlets,
      outlets.map((urlId) => ({ staffId, outletId: outletNamed(urlId).id })),
    )
  }
}
