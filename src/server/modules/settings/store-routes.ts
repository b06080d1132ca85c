import { getSettings, saveSettings } from '../../../contract/console/settings.ts'
import { requireUnchanged } from '../../platform/http/versions.ts'
import { type Api, recordActivity } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { changeStore, lockStore } from '../stores/index.ts'
import { checkSettings, describeChanges, isCurrencyFixed, toWireSettings } from './store-settings.ts'

export function storeSettingsRoutes(api: Api, { db, clock }: Services): void {
  api.console(getSettings, async ({ staff: { store } }) => ({
    data: toWireSettings(store),
    currency_fixed: await isCurrencyFixed(db, store),
  }))

  api.console(saveSettings, ({ staff, body }) =>
    db.transact(async (tx) => {
      const store = await lockStore(tx, staff.store.id)
      requireUnchanged(toWireSettings(store), body)
      const settings = await checkSettings(tx, store, body)
      const action = describeChanges(store, settings)
      if (action) {
        await changeStore(tx, store.id, settings)
        await recordActivity(tx, staff, action, clock())
      }
      return { data: toWireSettings(settings), currency_fixed: await isCurrencyFixed(tx, store) }
    }),
  )
}
