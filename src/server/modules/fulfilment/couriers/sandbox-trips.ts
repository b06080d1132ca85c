import { eq } from 'drizzle-orm'
import { awaitsCollection } from '../../../../domain/fulfilment/booking-stages.ts'
import type { Services } from '../../services.ts'
import { sandboxTrips } from './tables.ts'

/** From a booking to its delivery. */
const TRIP_MS = 120_000

export type Trip = typeof sandboxTrips.$inferSelect
export type Stop = NonNullable<Trip['stoppedAs']>

/** Each with the share of the trip that has passed when it ends. */
const LEGS = [
  { stage: 'searching', until: 1 / 6 },
  { stage: 'assigned', until: 1 / 2 },
  { stage: 'collected', until: 1 },
] as const

export interface Position {
  stage: (typeof LEGS)[number]['stage'] | 'delivered' | Stop
  /** How long this leg takes, and how much of it is left. Both are 0 once the trip is over. */
  legMs: number
  leftMs: number
}

/** The driver is wherever the clock says, so nothing has to move them. */
export function positionOf({ clock }: Services, trip: Trip): Position {
  const elapsed = clock() - trip.startedAt.getTime()
  let start = 0
  for (const { stage, until } of trip.stoppedAs ? [] : LEGS) {
    const end = Math.round(until * TRIP_MS)
    if (elapsed < end) return { stage, legMs: end - start, leftMs: end - elapsed }
    start = end
  }
  return { stage: trip.stoppedAs ?? 'delivered', legMs: 0, leftMs: 0 }
}

export async function findTrip({ db }: Services, id: string): Promise<Trip | undefined> {
  const [trip] = await db.select().from(sandboxTrips).where(eq(sandboxTrips.id, id))
  return trip
}

export function skipAhead(services: Services, id: string): Promise<void> {
  return changeTrip(services, id, (trip, { leftMs }) => ({
    startedAt: new Date(trip.startedAt.getTime() - leftMs),
  }))
}

/** Too late once the parcel is collected. */
export function stopTrip(services: Services, id: string, stop: Stop): Promise<void> {
  return changeTrip(services, id, (trip, { stage }) => ({
    stoppedAs: awaitsCollection(stage) ? stop : trip.stoppedAs,
  }))
}

function changeTrip(
  services: Services,
  id: string,
  change: (trip: Trip, position: Position) => Partial<Trip>,
): Promise<void> {
  const which = eq(sandboxTrips.id, id)
  return services.db.transact(async (tx) => {
    const [trip] = await tx.select().from(sandboxTrips).where(which).for('no key update')
    if (trip)
      await tx
        .update(sandboxTrips)
        .set(change(trip, positionOf(services, trip)))
        .where(which)
  })
}
