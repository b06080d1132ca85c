import { and, eq, inArray, notExists } from 'drizzle-orm'
import { formatPhone } from '../../../../domain/phone-format.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { outletIdsOf, type StaffMember } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { type GoingLive, outletIdsOfStore } from '../../stores/index.ts'
import { riders, riderTrips } from './tables.ts'

export type Rider = typeof riders.$inferSelect

export function ridersAt(db: Db, outletId: number): Promise<Rider[]> {
  return db
    .select()
    .from(riders)
    .where(and(eq(riders.outletId, outletId), eq(riders.removed, false)))
    .orderBy(riders.nameKey)
}

/** The outlet's rider of that name, who is added if there is none. */
export async function rememberRider(
  tx: Tx,
  outletId: number,
  name: string,
  phone: string | null,
): Promise<Rider> {
  const known = onlyRow(
    await tx
      .insert(riders)
      .values({ outletId, name, nameKey: fold(name), phone })
      // It changes nothing, but locks and returns the row that is there.
      .onConflictDoUpdate({ target: [riders.outletId, riders.nameKey], set: { outletId } })
      .returning(),
  )
  // Two people under one name would owe each other's cash.
  if (!known.removed && known.phone && phone && known.phone !== phone) {
    const theirs = formatPhone(known.phone)
    throw new ApiError('NAME_TAKEN', {
      en: `There is already a rider called ${known.name}, on ${theirs}. Use another name, or remove that one from the list first.`,
      id: `Sudah ada kurir bernama ${known.name} dengan nomor ${theirs}. Pakai nama lain, atau hapus dulu dari daftar.`,
    })
  }
  const changes = known.removed ? { name, phone, removed: false } : { phone: phone ?? known.phone }
  return onlyRow(await tx.update(riders).set(changes).where(eq(riders.id, known.id)).returning())
}

/** Another outlet's rider gets the same answer as one that does not exist. */
export async function requireTheirRider(db: Db, staff: StaffMember, id: number): Promise<Rider> {
  const [rider] = await db
    .select()
    .from(riders)
    .where(and(eq(riders.id, id), inArray(riders.outletId, outletIdsOf(staff))))
  if (!rider) throw new ApiError('NOT_FOUND', { en: 'Rider not found.', id: 'Kurir tidak ditemukan.' })
  return rider
}

export async function takeOffList(db: Db, { id }: Rider): Promise<void> {
  await db.update(riders).set({ removed: true }).where(eq(riders.id, id))
}

/** A rider is only ever added for an order, so a test store's go with its orders. */
export async function discardRiders(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  const trips = tx.select().from(riderTrips).where(eq(riderTrips.riderId, riders.id))
  await tx.delete(riders).where(and(inArray(riders.outletId, outletIdsOfStore(storeId)), notExists(trips)))
}
