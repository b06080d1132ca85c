import { and, desc, eq, gt, lt } from 'drizzle-orm'
import { listTestCodes } from '../../../../contract/console/test-codes.ts'
import { seal, unseal } from '../../../platform/secrets/seal.ts'
import type { Services } from '../../services.ts'
import type { Api } from '../api.ts'
import { MAX_TRIES } from './codes.ts'
import { oneTimeCodes } from './tables.ts'

const ownerOf = (storeId: number): string => `${storeId}.test-code`

export function sealTestCode({ secret }: Services, storeId: number, code: string): Buffer {
  return seal(secret, ownerOf(storeId), code)
}

export function testCodeRoutes(api: Api, { db, clock, secret }: Services): void {
  api.console(listTestCodes, async ({ staff: { store } }) => {
    const usable = await db
      .select()
      .from(oneTimeCodes)
      .where(
        and(
          eq(oneTimeCodes.storeId, store.id),
          gt(oneTimeCodes.expiresAt, new Date(clock())),
          lt(oneTimeCodes.wrongTries, MAX_TRIES),
        ),
      )
      .orderBy(desc(oneTimeCodes.sentAt))
    const data = usable.flatMap(({ phone, purpose, sealedCode }) => {
      const code = sealedCode && unseal(secret, ownerOf(store.id), sealedCode)
      return code ? { phone, purpose, code } : []
    })
    return { data }
  })
}
