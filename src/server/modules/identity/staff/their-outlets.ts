import type { Db } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { type Outlet, requireOutlet } from '../../stores/index.ts'
import type { StaffMember } from './logins.ts'

export function outletIdsOf(staff: StaffMember): number[] {
  return staff.outlets.map((outlet) => outlet.id)
}

export async function requireTheirOutlet(db: Db, staff: StaffMember, urlId: string): Promise<Outlet> {
  const outlet = await requireOutlet(db, staff.store.id, urlId, { retiredToo: true })
  if (!outletIdsOf(staff).includes(outlet.id)) throw new ApiError('FORBIDDEN')
  return outlet
}
