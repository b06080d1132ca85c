import { eq } from 'drizzle-orm'
import { isOver } from '../../../domain/orders/order-states.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { recordActivity, type StaffMember } from '../identity/index.ts'
import {
  confirmHeldStep,
  findRoundsForStaff,
  orderWithId,
  recordTableMove,
  renameTableOn,
} from '../orders/index.ts'
import { publish, type Services } from '../services.ts'
import { announceSeating } from './announce.ts'
import { clearTable, type DiningTable, type Sitting } from './sittings.ts'
import { diners, sittings } from './tables.ts'

export interface ClosingSitting {
  sitting: Sitting
  staff: StaffMember
  at: number
}

export interface MovedParty {
  /** The rounds whose tickets name the old table. They are locked. */
  orderIds: number[]
}

declare module '../services.ts' {
  interface Events {
    /** Staff are closing it, under the seating lock. A subscriber may refuse. */
    sittingClosing: ClosingSitting
    partyMoved: MovedParty
  }
}

/** The sitting must be locked. */
export async function moveParty(
  tx: Tx,
  services: Services,
  staff: StaffMember,
  sitting: Sitting,
  table: DiningTable,
): Promise<void> {
  const now = services.clock()
  if (table.outletId !== sitting.outletId) throw new ApiError('NOT_FOUND')
  if (sitting.closedAt) {
    throw new ApiError('EDIT_CONFLICT', {
      en: `${sitting.tableName} has been closed meanwhile.`,
      id: `${sitting.tableName} sudah ditutup.`,
    })
  }
  if (sitting.tableId === table.id) return
  await clearTable(tx, table, now)
  await seatAt(tx, sitting, table)
  await tx.update(diners).set({ tableId: table.id }).where(eq(diners.sittingId, sitting.id))
  await publish(tx, services, 'partyMoved', { orderIds: await recordTableMove(tx, sitting.id, staff, now) })
  const action = {
    en: `Moved the party at ${sitting.tableName} to ${table.name}`,
    id: `Memindahkan tamu ${sitting.tableName} ke ${table.name}`,
  }
  await recordActivity(tx, staff, action, now)
}

/** Gives a sitting and its open orders this table, or this table's new name. */
export async function seatAt(tx: Tx, sitting: Sitting, table: DiningTable): Promise<void> {
  await tx
    .update(sittings)
    .set({ tableId: table.id, tableName: table.name })
    .where(eq(sittings.id, sitting.id))
  await renameTableOn(tx, sitting.id, table.name)
  await announceSeating(tx, sitting.outletId, sitting.id)
}

/**
 * The sitting must be locked. A cancellation that could still be undone is made final first. The stock of two orders
 * cannot be locked in one sequence, so that ends the transaction, and closing must be tried again in another.
 */
export async function closeParty(
  tx: Tx,
  services: Services,
  staff: StaffMember,
  sitting: Sitting,
): Promise<'closed' | 'again'> {
  if (sitting.closedAt) return 'closed'
  const at = services.clock()
  const rounds = await findRoundsForStaff(tx, [sitting.id])
  for (const { number, state } of rounds) {
    if (isOver(state) || state === 'waiting_for_payment') continue
    throw new ApiError('ORDERS_UNDER_WAY', {
      en: `Order ${number} has not been served. Serve or cancel it first.`,
      id: `Pesanan ${number} belum disajikan. Sajikan atau batalkan dulu.`,
    })
  }
  const cancelling = rounds.find(({ heldStep }) => heldStep?.state === 'cancelled')
  if (cancelling) {
    await confirmHeldStep(tx, services, orderWithId(cancelling.id))
    return 'again'
  }
  await publish(tx, services, 'sittingClosing', { sitting, staff, at })
  await tx
    .update(sittings)
    .set({ closedAt: new Date(at) })
    .where(eq(sittings.id, sitting.id))
  await tx.update(diners).set({ call: null }).where(eq(diners.sittingId, sitting.id))
  await announceSeating(tx, sitting.outletId, sitting.id)
  return 'closed'
}
