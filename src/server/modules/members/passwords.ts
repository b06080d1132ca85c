import { hash, verify } from '@node-rs/argon2'
import { passwordProblem } from '../../../domain/password.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { limitFailures, type RateLimit } from '../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { type Customer, endLoginsOf, updateCustomer, voidCodesOf } from '../identity/index.ts'
import type { Services } from '../services.ts'
import type { Caller, Store } from '../stores/index.ts'

const STRONG_RULE: Localized = {
  en: 'A password needs at least 8 characters, with a lower-case letter, a capital, a digit and one of !@#$%^&*.',
  id: 'Kata sandi minimal 8 karakter, dengan huruf kecil, huruf besar, angka, dan salah satu dari !@#$%^&*.',
}

export function requireGoodPassword({ strongPasswords }: Store, password: string): void {
  if (passwordProblem(password, strongPasswords)) {
    throw new ApiError('WEAK_PASSWORD', strongPasswords ? STRONG_RULE : undefined)
  }
}

/** Keyboards differ in how they compose an accented letter. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'))
}

/** Takes as long without a hash as with one. */
export async function isPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'))
  await hashPassword(password)
  return false
}

export function wrongPasswordsFrom({ store, address }: Caller): RateLimit {
  return { key: ['password-from', store.id, address], max: 100, minutes: 15 }
}

/** For a signed-in member. Counted apart from logins, so a stranger's guesses cannot get in their way. */
export function requirePassword(
  services: Services,
  caller: Caller,
  member: Customer,
  password: string,
): Promise<void> {
  const limits = [{ key: ['password-of', member.id], max: 10, minutes: 15 }, wrongPasswordsFrom(caller)]
  return limitFailures(services, limits, async () => {
    if (!(await isPassword(member.passwordHash, password))) throw new ApiError('WRONG_PASSWORD')
  })
}

/** Whoever knew the old password is left with no login and no code. */
export async function replacePassword(
  tx: Tx,
  memberId: number,
  password: string,
  keptLoginId?: number,
): Promise<void> {
  await updateCustomer(tx, memberId, { passwordHash: await hashPassword(password) })
  await voidCodesOf(tx, memberId)
  await endLoginsOf(tx, memberId, keptLoginId)
}
