import { and, eq, inArray } from 'drizzle-orm'
import { COPIES, type startTickets, type WireTickets } from '../../../../contract/console/tickets.ts'
import type { RequestOf } from '../../../../contract/endpoint.ts'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import { type Db, lockName, type Tx } from '../../../platform/db/database.ts'
import type { MovedParty } from '../../seating/index.ts'
import type { Services } from '../../services.ts'
import { ticketPrints } from './tables.ts'

/** How long another page on the same device is left to finish. After that it has probably been closed. */
const TIME_TO_PRINT = MINUTE

export async function unprintedAmong(db: Db, orderIds: number[], deviceId: string): Promise<number[]> {
  const rows = await db
    .select({ id: ticketPrints.orderId })
    .from(ticketPrints)
    .where(
      and(
        inArray(ticketPrints.orderId, orderIds),
        eq(ticketPrints.deviceId, deviceId),
        eq(ticketPrints.printed, true),
      ),
    )
  return orderIds.filter((id) => !rows.some((row) => row.id === id))
}

/** Notes that paper is about to move, and says which copies to print. */
export async function startPrint(
  tx: Tx,
  orderId: number,
  asked: RequestOf<typeof startTickets>['body'],
  now: number,
): Promise<WireTickets['copies']> {
  const { device_id: deviceId, page_id: pageId, attempt, automatic } = asked
  await lockName(tx, `tickets ${orderId}`)
  const prints = await tx.select().from(ticketPrints).where(eq(ticketPrints.orderId, orderId))
  const own = prints.find((print) => print.deviceId === deviceId)
  if (own?.pageId === pageId && own.attempt === attempt) return own.copies
  const isUnderWay = own && own.pageId !== pageId && now - own.startedAt.getTime() < TIME_TO_PRINT
  if (automatic && (own?.printed || isUnderWay)) return []

  // The bar's first ticket is no reprint of the kitchen's. One that somebody asks for may be of any.
  const tried = automatic ? (own?.everTried ?? []) : prints.flatMap((print) => print.everTried)
  const wanted = COPIES.filter((copy) => asked.copies.includes(copy))
  const copies = wanted.map((copy) => ({ copy, is_reprint: tried.includes(copy) }))
  const everTried = [...new Set([...(own?.everTried ?? []), ...wanted])]
  const print = { pageId, attempt, copies, everTried, startedAt: new Date(now) }
  await tx
    .insert(ticketPrints)
    .values({ ...print, orderId, deviceId, printed: false })
    .onConflictDoUpdate({ target: [ticketPrints.orderId, ticketPrints.deviceId], set: print })
  return copies
}

export async function finishPrint(db: Db, orderId: number, deviceId: string): Promise<void> {
  await db
    .update(ticketPrints)
    .set({ printed: true })
    .where(and(eq(ticketPrints.orderId, orderId), eq(ticketPrints.deviceId, deviceId)))
}

/** For an order that goes back to Upcoming: its tickets have the old time, and will be gone by the new one. */
export async function printAgainWhenDue(tx: Tx, orderId: number): Promise<void> {
  await tx.update(ticketPrints).set({ printed: false }).where(eq(ticketPrints.orderId, orderId))
}

/** Every device then prints the order afresh, even one that is in the middle of printing it as it was. */
export async function forgetPrints(tx: Tx, orderId: number): Promise<void> {
  await lockName(tx, `tickets ${orderId}`)
  await tx.delete(ticketPrints).where(eq(ticketPrints.orderId, orderId))
}

export async function printNewTable(tx: Tx, _: Services, { orderIds }: MovedParty): Promise<void> {
  for (const id of orderIds) await forgetPrints(tx, id)
}
