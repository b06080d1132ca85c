import { and, eq } from 'drizzle-orm'
import { normalizeEmail } from '../../../../domain/email.ts'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Customer } from './customers.ts'
import { customers } from './tables.ts'

/** What a member is found by, each in its one written form. */
export interface Identity {
  phone?: string
  email?: string
}

export function requireEmail(typed: string): string {
  const email = normalizeEmail(typed)
  if (!email) throw new ApiError('INVALID_EMAIL')
  return email
}

export async function findMember(
  db: Db,
  storeId: number,
  field: keyof Identity,
  value: string,
): Promise<Customer | undefined> {
  const [member] = await db
    .select()
    .from(customers)
    .where(and(eq(customers.storeId, storeId), eq(customers.kind, 'member'), eq(customers[field], value)))
  return member
}

/** Only an early answer. The unique indexes decide, and `asTaken` reads their verdict. */
export async function requireFree(db: Db, storeId: number, { phone, email }: Identity): Promise<void> {
  if (phone && (await findMember(db, storeId, 'phone', phone))) throw new ApiError('PHONE_TAKEN')
  if (email && (await findMember(db, storeId, 'email', email))) throw new ApiError('EMAIL_TAKEN')
}

/** For the `catch` of a statement that writes a member's phone or email. */
export function asTaken(error: unknown): never {
  const cause = error instanceof Error ? error.cause : undefined
  const constraint = cause instanceof Error && 'constraint' in cause ? cause.constraint : undefined
  if (constraint === 'members_phone_unique') throw new ApiError('PHONE_TAKEN')
  if (constraint === 'members_email_unique') throw new ApiError('EMAIL_TAKEN')
  throw error
}

export async function isMember(db: Db, customerId: number): Promise<boolean> {
  return (await db.$count(customers, and(eq(customers.id, customerId), eq(customers.kind, 'member')))) > 0
}
