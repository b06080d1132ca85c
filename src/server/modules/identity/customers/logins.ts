import { and, eq, gt, lt, lte, ne, notExists } from 'drizzle-orm'
import { DAY, MINUTE } from '../../../../domain/time/zoned-time.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { childRows, insertFamily } from '../../../platform/db/insert-family.ts'
import { prepared, type Slots } from '../../../platform/db/prepared.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { randomToken, sha256 } from '../../../platform/secrets/tokens.ts'
import { SETUP_MARK } from '../../../platform/setup-cache/setup-cache.ts'
import type { Customer } from './customers.ts'
import { customerLogins, customers, tokenPairs } from './tables.ts'

const ACCESS_LIFE = 60 * MINUTE
const REFRESH_LIFE = 180 * DAY
/** A guest has no other way back to their orders, so a spent token works again if its reply was lost. */
const SPENT_REFRESH_LIFE = 10 * MINUTE

export interface Tokens {
  access: string
  refresh: string | null
  expiresAt: number
}

export interface CustomerLogin {
  id: number
  customer: Customer
}

export interface PairedLogin extends CustomerLogin {
  pair: typeof tokenPairs.$inferSelect
  /** Read along with the login, which saves its request a trip. */
  setupMark: string
}

export async function startLogin(tx: Tx, customer: Customer, now: number): Promise<Tokens> {
  const { tokens, pair } = drawPair(now)
  await insertFamily(tx, customerLogins, { customerId: customer.id }, [
    childRows(tokenPairs, 'loginId', [pair]),
  ])
  return tokens
}

const loginsBy = (hashColumn: typeof tokenPairs.accessHash | typeof tokenPairs.refreshHash) =>
  prepared((db, { hash }: Slots<{ hash: string }>) =>
    db
      .select({ id: customerLogins.id, customer: customers, pair: tokenPairs, setupMark: SETUP_MARK })
      .from(tokenPairs)
      .innerJoin(customerLogins, eq(customerLogins.id, tokenPairs.loginId))
      .innerJoin(customers, eq(customers.id, customerLogins.customerId))
      .where(eq(hashColumn, hash)),
  )
const loginsByAccess = loginsBy(tokenPairs.accessHash)
const loginsByRefresh = loginsBy(tokenPairs.refreshHash)

/** At any store, so that it need not wait for the store to be read. The caller checks whose customer it is. */
export async function findByAccessToken(db: Db, token: string): Promise<PairedLogin | undefined> {
  return (await loginsByAccess(db, { hash: sha256(token) }))[0]
}

export async function refreshLogin(
  tx: Tx,
  storeId: number,
  token: string,
  now: number,
): Promise<{ customer: Customer; tokens: Tokens }> {
  const [login] = await loginsByRefresh(tx, { hash: sha256(token) })
  if (login?.customer.storeId !== storeId || login.pair.refreshExpiresAt.getTime() <= now)
    throw new ApiError('TOKEN_INVALID')
  // Makes refreshes and a logout of one login take turns.
  const stillOpen = await tx
    .select()
    .from(customerLogins)
    .where(eq(customerLogins.id, login.id))
    .for('update')
  if (stillOpen.length === 0) throw new ApiError('TOKEN_INVALID')

  const soon = new Date(now + SPENT_REFRESH_LIFE)
  await tx
    .update(tokenPairs)
    .set({ refreshExpiresAt: soon })
    .where(
      and(
        eq(tokenPairs.loginId, login.id),
        lte(tokenPairs.id, login.pair.id),
        gt(tokenPairs.refreshExpiresAt, soon),
      ),
    )
  const { tokens, pair } = drawPair(now)
  await tx.insert(tokenPairs).values({ ...pair, loginId: login.id })
  return { customer: login.customer, tokens }
}

export async function endLogin(db: Db, login: CustomerLogin): Promise<void> {
  await db.delete(customerLogins).where(eq(customerLogins.id, login.id))
}

export async function endLoginsOf(db: Db, customerId: number, keptLoginId?: number): Promise<void> {
  const isOther = keptLoginId === undefined ? undefined : ne(customerLogins.id, keptLoginId)
  await db.delete(customerLogins).where(and(eq(customerLogins.customerId, customerId), isOther))
}

/** A pair is kept a week past its end, so that a sleeping tab hears "expired" and looks for the newer one. */
export async function forgetEndedLogins(db: Db, now: number): Promise<void> {
  await db.delete(tokenPairs).where(lt(tokenPairs.refreshExpiresAt, new Date(now - 7 * DAY)))
  await db
    .delete(customerLogins)
    .where(notExists(db.select().from(tokenPairs).where(eq(tokenPairs.loginId, customerLogins.id))))
}

function drawPair(now: number): { tokens: Tokens; pair: Omit<typeof tokenPairs.$inferInsert, 'loginId'> } {
  const tokens = { access: randomToken(), refresh: randomToken(), expiresAt: now + ACCESS_LIFE }
  const pair = {
    accessHash: sha256(tokens.access),
    accessExpiresAt: new Date(tokens.expiresAt),
    refreshHash: sha256(tokens.refresh),
    refreshExpiresAt: new Date(now + REFRESH_LIFE),
  }
  return { tokens, pair }
}
