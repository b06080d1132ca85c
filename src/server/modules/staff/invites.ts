import { and, eq, gt } from 'drizzle-orm'
import { DAY } from '../../../domain/zoned-time.ts'
import type { Db, Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { createAccount, type NewAccount } from './accounts.ts'
import { invites, staff } from './tables.ts'

export const INVITE_DAYS = 7

/** The token of a one-time sign-up link, which replaces any earlier one. */
export async function inviteOwner(db: Db, storeId: number, now: number): Promise<string> {
  const token = randomToken()
  await db.delete(invites).where(and(eq(invites.storeId, storeId), eq(invites.role, 'owner')))
  await db.insert(invites).values({
    tokenHash: sha256(token),
    storeId,
    role: 'owner',
    expiresAt: new Date(now + INVITE_DAYS * DAY),
  })
  return token
}

export async function hasOwner(db: Db, storeId: number): Promise<boolean> {
  return (await db.$count(staff, and(eq(staff.storeId, storeId), eq(staff.role, 'owner')))) > 0
}

/** Returns the new account's id. If the account cannot be made, the link stays good. */
export async function spendInvite(
  tx: Tx,
  token: string,
  account: Omit<NewAccount, 'role'>,
  now: number,
): Promise<number> {
  const [invite] = await tx
    .delete(invites)
    .where(and(eq(invites.tokenHash, sha256(token)), gt(invites.expiresAt, new Date(now))))
    .returning()
  if (!invite) throw new ApiError('INVITE_NOT_FOUND')
  return createAccount(tx, invite.storeId, { ...account, role: invite.role })
}
