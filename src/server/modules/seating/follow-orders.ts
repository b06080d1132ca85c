import { and, eq, inArray, isNull, lt } from 'drizzle-orm'
import type { OrderEvent } from '../../../domain/orders/order-states.ts'
import { HOUSE_NETWORK } from '../../../domain/tables/strangers.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { OrderMove } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { type GoingLive, outletIdsOfStore } from '../stores/index.ts'
import { diners, diningTables, sittings } from './tables.ts'

const TAKING: OrderEvent[] = ['accept', 'ready', 'hand_over']

/** What becomes of a round decides how far its phone is believed. */
export async function followWithSeating(tx: Tx, _: Services, move: OrderMove): Promise<void> {
  const { order, event, actor } = move
  if (order.dinerId === null) return
  const at = new Date(move.at)
  const itsPhone = eq(diners.id, order.dinerId)
  // A round is also rejected when a dish has run out, which says nothing of its phone.
  const isFalse = event === 'clear' || (event === 'reject' && move.isNobodyThere)
  if (TAKING.includes(event)) {
    // A stranger's round is accepted by the system only once it is paid. That admits it, but only a person trusts it.
    await tx
      .update(diners)
      .set({ admittedAt: at, refusedAt: null, trustedAt: actor === 'staff' ? at : null })
      .where(and(itsPhone, isNull(diners.trustedAt)))
  } else if (isFalse && !order.paidAt) {
    await tx
      .update(diners)
      .set({ refusedAt: at })
      .where(and(itsPhone, isNull(diners.admittedAt)))
  }
}

/** The tables stay, so that the cards printed for testing still work. */
export async function discardSittings(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  const tables = tx
    .select({ id: diningTables.id })
    .from(diningTables)
    .where(eq(diningTables.storeId, storeId))
  await tx.delete(diners).where(inArray(diners.tableId, tables))
  await tx.delete(sittings).where(inArray(sittings.outletId, outletIdsOfStore(storeId)))
}

export async function forgetOldDiners(tx: Tx, now: number): Promise<void> {
  await tx.delete(diners).where(lt(diners.scannedAt, new Date(now - HOUSE_NETWORK.within)))
}
