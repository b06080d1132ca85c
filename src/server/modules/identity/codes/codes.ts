import { and, eq, type SQL } from 'drizzle-orm'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { limitFailures } from '../../../platform/rate-limits/rate-limits.ts'
import { keyedHash, matchesSecret } from '../../../platform/secrets/tokens.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { Services } from '../../services.ts'
import { type Caller, holdMode } from '../../stores/index.ts'
import { lockCustomer } from '../customers/customers.ts'
import { oneTimeCodes } from './tables.ts'

export const MAX_TRIES = 5
/** From its sending, so that checking again and again cannot keep a code alive. */
const CHECKED_LIFE = 15 * MINUTE

export const CODE_IS_RIGHT: Localized = { en: 'The code is right.', id: 'Kode benar.' }

const NEEDS_NEW_CODE: Localized = {
  en: 'Code is invalid or has expired. Please ask for a new one.',
  id: 'Kode tidak valid atau sudah kedaluwarsa. Silakan minta kode baru.',
}

export type StoredCode = typeof oneTimeCodes.$inferSelect

/** What a code is for, and whom it is about. */
export type CodeUse = Pick<StoredCode, 'purpose' | 'subject'>

export type Guess = CodeUse & { code: string }

export async function storeCode(
  { db, secret }: Services,
  details: Omit<StoredCode, 'hash' | 'wrongTries'>,
  code: string,
): Promise<void> {
  const row = { ...details, hash: hashOf(secret, details, code), wrongTries: 0 }
  const { storeId, purpose, subject } = oneTimeCodes
  await db
    .insert(oneTimeCodes)
    .values(row)
    .onConflictDoUpdate({ target: [storeId, purpose, subject], set: row })
}

/** Runs `work` if the code is right. The code is spent only if `work` succeeds. */
export function spendCode<Result>(
  services: Services,
  caller: Caller,
  guess: Guess,
  work: (tx: Tx, code: StoredCode) => Promise<Result>,
): Promise<Result> {
  return withRightCode(services, caller, guess, async (tx, code) => {
    await tx.delete(oneTimeCodes).where(rowFor(code.storeId, code))
    return work(tx, code)
  })
}

/** Leaves a right code unspent, with time to type a new password. */
export async function checkCode(services: Services, caller: Caller, guess: Guess): Promise<void> {
  await withRightCode(services, caller, guess, async (tx, code) => {
    const expiresAt = new Date(code.sentAt.getTime() + CHECKED_LIFE)
    await tx.update(oneTimeCodes).set({ expiresAt }).where(rowFor(code.storeId, code))
  })
}

export async function voidCodesOf(db: Db, memberId: number): Promise<void> {
  await db.delete(oneTimeCodes).where(eq(oneTimeCodes.memberId, memberId))
}

export function codeInvalid(needsNewCode: boolean): ApiError {
  return new ApiError('CODE_INVALID', needsNewCode ? NEEDS_NEW_CODE : undefined, {
    data: () => ({ needs_new_code: needsNewCode }),
  })
}

function withRightCode<Result>(
  services: Services,
  { store, address }: Caller,
  guess: Guess,
  work: (tx: Tx, code: StoredCode) => Promise<Result>,
): Promise<Result> {
  const { db, clock, secret } = services
  const row = rowFor(store.id, guess)
  const limits = [{ key: ['code-guess-from', store.id, address], max: 100, minutes: 15 }]
  return limitFailures(services, limits, async () => {
    // A refusal is returned rather than thrown, since a rollback would forget the wrong try.
    const outcome = await db.transact(async (tx): Promise<ApiError | { result: Result }> => {
      await holdMode(tx, store)
      const code = await lockCode(tx, row)
      if (!code || code.expiresAt.getTime() <= clock() || code.wrongTries >= MAX_TRIES)
        return codeInvalid(true)
      if (matchesSecret(hashOf(secret, code, guess.code), code.hash)) {
        return { result: await work(tx, code) }
      }
      const wrongTries = code.wrongTries + 1
      await tx.update(oneTimeCodes).set({ wrongTries }).where(row)
      return codeInvalid(wrongTries >= MAX_TRIES)
    })
    if (outcome instanceof ApiError) throw outcome
    return outcome.result
  })
}

/** The member before the code: whatever voids a member's codes locks in that order too. */
async function lockCode(tx: Tx, row: SQL | undefined): Promise<StoredCode | undefined> {
  const [seen] = await tx.select({ memberId: oneTimeCodes.memberId }).from(oneTimeCodes).where(row)
  if (seen?.memberId) await lockCustomer(tx, seen.memberId)
  return (await tx.select().from(oneTimeCodes).where(row).for('update'))[0]
}

function rowFor(storeId: number, { purpose, subject }: CodeUse): SQL | undefined {
  return and(
    eq(oneTimeCodes.storeId, storeId),
    eq(oneTimeCodes.purpose, purpose),
    eq(oneTimeCodes.subject, subject),
  )
}

/** Keyed, because a plain hash of six digits is undone by trying them all. */
function hashOf(
  secret: string,
  { storeId, purpose, subject, phone }: CodeUse & Pick<StoredCode, 'storeId' | 'phone'>,
  code: string,
): string {
  return keyedHash(secret, JSON.stringify(['code', storeId, purpose, subject, phone, code]), 'hex')
}
