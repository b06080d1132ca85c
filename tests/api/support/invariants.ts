import { expect } from 'vitest'
import { examine } from '../../../src/server/modules/reports/doctor/examine.ts'
import type { TestServer } from './server.ts'

/** What `etalase doctor` checks. */
export async function assertInvariants({ services }: Pick<TestServer, 'services'>): Promise<void> {
  expect((await examine(services.db)).filter(({ faults }) => faults > 0)).toEqual([])
}
