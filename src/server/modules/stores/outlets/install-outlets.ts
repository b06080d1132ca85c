import { normalizePhone } from '../../../../domain/phone.ts'
import type { PricingRules } from '../../../../domain/pricing/pricing.ts'
import type { Schedule } from '../../../../domain/time/hours.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import type { OutletBlueprint } from '../blueprint.ts'
import { type Outlet, outletsOf } from './outlets.ts'
import { outlets } from './tables.ts'

const ALWAYS_OPEN: Schedule = {
  timeZone: 'Asia/Jakarta',
  week: Array.from({ length: 7 }, () => [{ start: '00:00', end: '24:00' }]),
  holidays: [],
  paused: false,
}

const PLAIN_PRICES: PricingRules = {
  saleDiscount: 0,
  serviceCharge: 0,
  tax: 0,
  taxIncluded: false,
  fee: 0,
  roundingStep: 1,
}

export async function installOutlets(
  tx: Tx,
  storeId: number,
  blueprints: OutletBlueprint[],
): Promise<Outlet[]> {
  const rows = blueprints.map((outlet, position) => ({
    ...outlet,
    storeId,
    position,
    schedule: { ...ALWAYS_OPEN, ...outlet.schedule },
    pricing: { ...PLAIN_PRICES, ...outlet.pricing },
    whatsapp: outlet.whatsapp ? normalizePhone(outlet.whatsapp) : null,
  }))
  await insertMany(tx, outlets, rows)
  return outletsOf(tx, storeId)
}
