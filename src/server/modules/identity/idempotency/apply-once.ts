import { and, eq, gt, lte } from 'drizzle-orm'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import { type Db, lockName, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { seal, unseal } from '../../../platform/secrets/seal.ts'
import { sha256 } from '../../../platform/secrets/tokens.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { Services } from '../../services.ts'
import { keyedWrites } from './tables.ts'

const KEPT_FOR = DAY

const ALREADY_APPLIED: Localized = {
  en: 'The earlier try was saved after all, so this different one was not. Check the result before changing it.',
  id: 'Percobaan sebelumnya ternyata sudah tersimpan, jadi perubahan ini belum disimpan. Periksa dulu hasilnya.',
}

/** Whose key it is. One person's key means nothing when another sends it. */
export type KeyOwner = { storeId: number } & ({ staffId: number } | { customerId: number })

export interface KeyedRequest {
  owner: KeyOwner
  key: string
  fingerprint: string
}

/** Stands in for `db.transact`. What `work` returns is the call's reply. */
export type Once<Reply> = (work: (tx: Tx) => Promise<Reply>) => Promise<Reply>

interface Outcome<Reply> {
  fingerprint: string
  reply: Reply
}

/**
 * Runs `handle`, unless this key has had its write. The key is recorded in the write's own transaction, so a refusal
 * or a crash leaves it unused.
 */
export async function applyOnce<Reply, Result>(
  { db, clock, secret }: Services,
  { owner, key, fingerprint }: KeyedRequest,
  handle: (once: Once<Reply>) => Result | Promise<Result>,
): Promise<Reply | Result> {
  const id = sha256(JSON.stringify([owner, key]))
  const now = new Date(clock())
  const thisKey = eq(keyedWrites.id, id)

  async function earlierReply(from: Db): Promise<Reply | undefined> {
    const [row] = await from
      .select()
      .from(keyedWrites)
      .where(and(thisKey, gt(keyedWrites.expiresAt, now)))
    if (!row) return undefined
    const text = unseal(secret + key, id, row.outcome)
    const outcome = text === null ? undefined : (JSON.parse(text) as Outcome<Reply>)
    if (outcome?.fingerprint === fingerprint) return outcome.reply
    throw new ApiError('IDEMPOTENCY_KEY_REUSED', ALREADY_APPLIED, { data: () => ({ reply: outcome?.reply }) })
  }

  const once: Once<Reply> = (work) =>
    db.transact(async (tx) => {
      // A repeat that overtakes the first try waits here for its outcome.
      await lockName(tx, id)
      const earlier = await earlierReply(tx)
      if (earlier) return earlier
      const reply = await work(tx)
      await tx.delete(keyedWrites).where(and(thisKey, lte(keyedWrites.expiresAt, now)))
      await tx.insert(keyedWrites).values({
        id,
        storeId: owner.storeId,
        customerId: 'customerId' in owner ? owner.customerId : null,
        outcome: seal(secret + key, id, JSON.stringify({ fingerprint, reply })),
        expiresAt: new Date(now.getTime() + KEPT_FOR),
      })
      return reply
    })

  // What the handler checks before its transaction may no longer hold, now that the write is done.
  return (await earlierReply(db)) ?? handle(once)
}
