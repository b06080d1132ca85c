import {
  getCashRules,
  setCashRule,
  type WireOutletCash,
} from '../../../../contract/console/payment-methods.ts'
import type { CashPayers, CashPlace } from '../../../../domain/fulfilment/cash.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { type Api, recordActivity } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { changeOutlet, lockStore, outletAmong, outletsOf } from '../../stores/index.ts'

const NAMES: Record<CashPlace | CashPayers, Localized> = {
  counter: { en: 'cash at pick-up', id: 'tunai saat ambil sendiri' },
  delivery: { en: 'cash on delivery', id: 'tunai saat diantar' },
  anyone: { en: 'anyone', id: 'siapa saja' },
  members: { en: 'members', id: 'member saja' },
  nobody: { en: 'nobody', id: 'tidak diterima' },
}

export function cashRoutes(api: Api, { db, clock }: Services): void {
  api.console(getCashRules, ({ staff }) => replyWith(db, staff.store.id))

  api.console(setCashRule, ({ staff, body: { outlet_id: outletId, place, payers } }) =>
    db.transact(async (tx) => {
      // The outlet's form takes the same lock.
      const store = await lockStore(tx, staff.store.id)
      const all = await outletsOf(tx, store.id)
      const chosen = outletId === null ? undefined : outletAmong(all, outletId)
      const changing = (chosen ? [chosen] : all).filter(({ cash }) => cash[place] !== payers)
      for (const { id, cash } of changing) await changeOutlet(tx, id, { cash: { ...cash, [place]: payers } })
      const action = {
        en: `Set ${NAMES[place].en} at ${chosen?.name ?? 'every outlet'} to: ${NAMES[payers].en}`,
        id: `Mengatur ${NAMES[place].id} di ${chosen?.name ?? 'semua outlet'} menjadi: ${NAMES[payers].id}`,
      }
      if (changing.length > 0) await recordActivity(tx, staff, action, clock())
      return replyWith(tx, store.id)
    }),
  )
}

async function replyWith(db: Db, storeId: number): Promise<{ data: WireOutletCash[] }> {
  const trading = (await outletsOf(db, storeId)).filter(({ retired }) => !retired)
  return {
    data: trading.map(({ id, name, delivery, cash }) => ({
      outlet_id: id,
      name,
      delivers: delivery !== null,
      cash,
    })),
  }
}
