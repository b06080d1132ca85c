import type { Unverified } from '../../../contract/shop/members.ts'
import { normalizeEmail } from '../../../domain/email.ts'
import { normalizePhone } from '../../../domain/phone.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { limitFailures } from '../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { type Customer, findMember, lockCustomer } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { type Caller, holdMode } from '../stores/index.ts'
import { isPassword, wrongPasswordsFrom } from './passwords.ts'
import { findRegistration, keyOf } from './registrations.ts'

const LOGIN_FAILED: Localized = {
  en: 'The email, phone number or password is wrong.',
  id: 'Email, nomor HP, atau kata sandi salah.',
}

/** Runs `work` for the member whose password it is. An unknown account costs and says the same as a wrong password. */
export async function withPasswordOwner<Result>(
  services: Services,
  caller: Caller,
  { username, password }: { username: string; password: string },
  work: (tx: Tx, member: Customer) => Promise<Result>,
): Promise<Result> {
  const { db, secret } = services
  const { store, address } = caller
  const field = normalizeEmail(username) ? 'email' : 'phone'
  const identity = normalizeEmail(username) ?? normalizePhone(username) ?? username
  // Narrowest first: one stranger is stopped long before the account's own limit could lock its holder out.
  const limits = [
    { key: ['login', store.id, identity, address], max: 10, minutes: 15 },
    wrongPasswordsFrom(caller),
    { key: ['login-as', store.id, identity], max: 50, minutes: 15 },
    // Stops one password being tried on every account from false addresses. Signing in by code stays open.
    { key: ['logins', store.id], max: 1000, minutes: 15 },
  ]
  const account = await limitFailures(services, limits, async () => {
    const member = await findMember(db, store.id, field, identity)
    const pending = await findRegistration(services, store.id, field, identity)
    const found = member ?? pending
    if ((await isPassword(found?.passwordHash, password)) && found) return found
    throw new ApiError('LOGIN_FAILED', LOGIN_FAILED)
  })
  if (!('kind' in account)) {
    const data: Unverified = { token: keyOf(secret, account), phone: account.phone }
    throw new ApiError('PHONE_UNVERIFIED', undefined, { data: () => data })
  }
  return db.transact(async (tx) => {
    await holdMode(tx, store)
    // A reset that came while the password was being checked must not leave this login behind.
    const member = await lockCustomer(tx, account.id)
    if (member?.passwordHash !== account.passwordHash) throw new ApiError('LOGIN_FAILED', LOGIN_FAILED)
    return work(tx, member)
  })
}
