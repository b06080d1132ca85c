import { LRUCache } from 'lru-cache'
import type { Point } from '../../../domain/places/distance.ts'
import { MINUTE } from '../../../domain/time/zoned-time.ts'
import { onlyRow } from '../../platform/db/database.ts'
import { type Distance, distancesFrom } from '../places/index.ts'
import type { Services } from '../services.ts'
import type { Caller } from '../stores/index.ts'

export type Measure = (caller: Caller, from: Point, to: Point) => Promise<Distance>

/** Every tap in the cart asks for a quote. It must not be billed by the map service, nor wait on one that is down. */
export function rememberingMeasure(services: Services): Measure {
  const known = new LRUCache<string, Distance & { until: number }>({ max: 10_000 })
  return async (caller, from, to) => {
    const key = JSON.stringify([caller.store.id, from, to])
    const now = services.clock()
    const earlier = known.get(key)
    if (earlier && now < earlier.until) return earlier
    const distance = onlyRow(await distancesFrom(services, caller, from, [to]))
    known.set(key, { ...distance, until: now + (distance.isEstimate ? 5 : 60) * MINUTE })
    return distance
  }
}
