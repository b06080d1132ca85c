import { expect } from 'vitest'
import { examine } from '../../../src/server/modules/reports/doctor/examine.ts'
import type { Services } from '../../../src/server/modules/services.ts'

/** What `etalase doctor` checks. */
export async function assertInvariants({ services }: { services: Services }): Promise<void> {
  expect((await examine(services.db)).filter(({ faults }) => faults > 0)).toEqual([])
}
