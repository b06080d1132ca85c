import { eq } from 'drizzle-orm'
import type { PricingRules } from '../../../../domain/pricing/pricing.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { outlets } from './tables.ts'

export async function setOutletPricing(tx: Tx, id: number, pricing: PricingRules): Promise<void> {
  await tx.update(outlets).set({ pricing }).where(eq(outlets.id, id))
}
