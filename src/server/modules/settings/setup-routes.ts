import { getSetup, goLive, setCashOnly } from '../../../contract/console/settings.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { type Api, recordActivity } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { changeStore, lockStore } from '../stores/index.ts'
import { takeLive } from './go-live.ts'
import { readSetup } from './setup.ts'

export function setupRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  api.console(getSetup, async ({ staff }) => ({ data: await readSetup(services, staff.store.urlId) }))

  api.console(setCashOnly, async ({ staff, body: { cash_only: cashOnly } }) => {
    await db.transact(async (tx) => {
      const store = await lockStore(tx, staff.store.id)
      if (store.cashOnly === cashOnly) return
      await changeStore(tx, store.id, { cashOnly })
      const action = cashOnly
        ? { en: 'Switched the simulated gateway off', id: 'Mematikan simulasi payment gateway' }
        : { en: 'Switched the simulated gateway on', id: 'Menyalakan simulasi payment gateway' }
      await recordActivity(tx, staff, action, clock())
    })
    return { data: await readSetup(services, staff.store.urlId) }
  })

  api.console(goLive, async ({ staff, body }) => {
    const { urlId } = staff.store
    if (body.confirm.toLowerCase() !== urlId) {
      throw new ApiError('INVALID_REQUEST', {
        en: `To confirm, type ${urlId}.`,
        id: `Untuk mengonfirmasi, ketik ${urlId}.`,
      })
    }
    await takeLive(services, staff)
    return { data: await readSetup(services, urlId) }
  })
}
