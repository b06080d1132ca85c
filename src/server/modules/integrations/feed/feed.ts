import { and, eq, gt, inArray, notInArray, sql } from 'drizzle-orm'
import { type Database, type Db, lockName, type Tx } from '../../../platform/db/database.ts'
import { orderOutletsOf } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import type { GoingLive } from '../../stores/index.ts'
import { feedEntries, orderFeeds, orderTouches } from './tables.ts'

/**
 * Positions begin at the clock's microseconds. So they still rise after going live has emptied the feed, or a backup
 * has been restored, and a cursor from before skips nothing.
 */
const FOLD = `
  with taken as (delete from order_touches where store_id = $1 returning *),
  latest as (
    select greatest(max(position), (extract(epoch from clock_timestamp()) * 1000000)::bigint) as position
    from feed_entries where store_id = $1
  )
  insert into feed_entries (order_id, store_id, outlet_id, version, position)
  select order_id, $1, outlet_id, count(*), (select position from latest) + row_number() over (order by max(id))
  from taken group by order_id, outlet_id
  on conflict (order_id) do update set version = feed_entries.version + excluded.version, position = excluded.position`

const lockFeed = (tx: Tx, storeId: number): Promise<void> => lockName(tx, `feed ${storeId}`)

/**
 * Gives the changes that have been committed their places. Folds take turns, and one does not see a transaction that
 * is still open, so that gets a later place however early it began. With nothing to fold it writes nothing.
 */
export function foldFeed(db: Database, storeId: number): Promise<void> {
  return db.transact(async (tx) => {
    await lockFeed(tx, storeId)
    const begun = await tx
      .update(orderFeeds)
      .set({ filled: true })
      .where(and(eq(orderFeeds.storeId, storeId), eq(orderFeeds.filled, false)))
      .returning()
    if (begun.length > 0) {
      await tx.execute(
        sql`insert into ${orderTouches} (store_id, order_id, outlet_id) ${orderOutletsOf(storeId)}`,
      )
    }
    await tx.executeSql(FOLD, [storeId])
  })
}

/** Touches would otherwise pile up in a store whose feed nobody reads. */
export async function foldAllFeeds(db: Database): Promise<void> {
  for (const { storeId } of await db.selectDistinct({ storeId: orderTouches.storeId }).from(orderTouches))
    await foldFeed(db, storeId)
}

export function entriesAfter(
  db: Db,
  { storeId, outletIds }: { storeId: number; outletIds: number[] },
  position: number,
  limit: number,
): Promise<{ orderId: number; position: number }[]> {
  return db
    .select({ orderId: feedEntries.orderId, position: feedEntries.position })
    .from(feedEntries)
    .where(
      and(
        eq(feedEntries.storeId, storeId),
        gt(feedEntries.position, position),
        inArray(feedEntries.outletId, outletIds),
      ),
    )
    .orderBy(feedEntries.position)
    .limit(limit)
}

/** Each order's touches, folded or not. Read it in the order's own snapshot, or under its lock. */
export async function versionsOf(db: Db, orderIds: number[]): Promise<Map<number, number>> {
  const rows = await db
    .select({ orderId: sql<number>`order_id`, version: sql`sum(version)`.mapWith(Number) })
    .from(
      sql`(select order_id, version from ${feedEntries} union all select order_id, 1 from ${orderTouches}) touches`,
    )
    .where(inArray(sql`order_id`, orderIds))
    .groupBy(sql`order_id`)
  return new Map(rows.map(({ orderId, version }) => [orderId, version]))
}

export async function discardFeed(tx: Tx, _: Services, { storeId, kept }: GoingLive): Promise<void> {
  await lockFeed(tx, storeId)
  for (const table of [orderTouches, feedEntries])
    await tx.delete(table).where(and(eq(table.storeId, storeId), notInArray(table.orderId, kept.orderIds)))
}
