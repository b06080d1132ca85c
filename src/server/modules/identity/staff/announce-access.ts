import { type Infer, integer, type } from 'superstruct'
import type { Db } from '../../../platform/db/database.ts'
import { ANNOUNCEMENTS } from '../../../platform/realtime/announcements.ts'
import { parseAs } from '../../../platform/parse-as.ts'

const AccessChange = type({ staffId: integer() })

/** Makes somebody's open consoles check their login and outlets at once. */
export async function announceAccess(db: Db, staffId: number): Promise<void> {
  await db.executePrepared('select pg_notify($1, $2)', [ANNOUNCEMENTS, JSON.stringify({ staffId })])
}

export function readAccessChange(payload: string): Infer<typeof AccessChange> | null {
  return parseAs(AccessChange, payload)
}
