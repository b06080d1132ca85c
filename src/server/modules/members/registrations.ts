import { and, desc, eq, gt, lt, type SQL } from 'drizzle-orm'
import { DAY } from '../../../domain/time/zoned-time.ts'
import { type Db, onlyRow, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { keyedHash, matchesSecret } from '../../platform/secrets/tokens.ts'
import { addCustomer, asTaken, type Customer, type Identity } from '../identity/index.ts'
import type { Services } from '../services.ts'
import type { GoingLive } from '../stores/index.ts'
import { isPassword } from './passwords.ts'
import { registrations } from './tables.ts'

type Registration = typeof registrations.$inferSelect

export async function startRegistration(
  { db, clock }: Services,
  form: Omit<Registration, 'id' | 'expiresAt'>,
): Promise<Registration> {
  const row = { ...form, expiresAt: new Date(clock() + DAY) }
  return onlyRow(await db.insert(registrations).values(row).returning())
}

/** The same form sent again carries on with its registration, so that the code already sent for it still works. */
export async function resumeRegistration(
  services: Services,
  { storeId, name, email, phone }: Pick<Registration, 'storeId' | 'name' | 'email' | 'phone'>,
  password: string,
): Promise<Registration | undefined> {
  const earlier = await findRegistration(services, storeId, 'phone', phone)
  const isSame = earlier?.name === name && earlier.email === email
  if (!isSame || !(await isPassword(earlier.passwordHash, password))) return undefined
  const [renewed] = await services.db
    .update(registrations)
    .set({ expiresAt: new Date(services.clock() + DAY) })
    .where(eq(registrations.id, earlier.id))
    .returning()
  return renewed
}

/** Signed rather than stored, so that a login with the right password can be given the same key again. */
export function keyOf(secret: string, { id, passwordHash }: Registration): string {
  return `r.${id}.${keyedHash(secret, `registration.${id}.${passwordHash}`, 'base64url')}`
}

export async function requireRegistration(
  services: Services,
  storeId: number,
  key: string,
): Promise<Registration> {
  const id = /^r\.([1-9]\d{0,8})\.[\w-]{43}$/.exec(key)?.[1]
  const found = id && (await findNewest(services, storeId, eq(registrations.id, Number(id))))
  if (found && matchesSecret(key, keyOf(services.secret, found))) return found
  throw new ApiError('REGISTRATION_EXPIRED')
}

export function findRegistration(
  services: Services,
  storeId: number,
  field: keyof Identity,
  value: string,
): Promise<Registration | undefined> {
  return findNewest(services, storeId, eq(registrations[field], value))
}

export async function completeRegistration(
  tx: Tx,
  registration: Registration,
  now: number,
): Promise<Customer> {
  const { id, storeId, name, email, phone, passwordHash } = registration
  await tx.delete(registrations).where(eq(registrations.id, id))
  return addCustomer(tx, { storeId, kind: 'member', name, email, phone, passwordHash }, now).catch(asTaken)
}

export async function forgetExpiredRegistrations(db: Db, now: number): Promise<void> {
  await db.delete(registrations).where(lt(registrations.expiresAt, new Date(now)))
}

export async function discardRegistrations(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  await tx.delete(registrations).where(eq(registrations.storeId, storeId))
}

async function findNewest(
  { db, clock }: Services,
  storeId: number,
  which: SQL,
): Promise<Registration | undefined> {
  const [registration] = await db
    .select()
    .from(registrations)
    .where(and(which, eq(registrations.storeId, storeId), gt(registrations.expiresAt, new Date(clock()))))
    .orderBy(desc(registrations.id))
    .limit(1)
  return registration
}
