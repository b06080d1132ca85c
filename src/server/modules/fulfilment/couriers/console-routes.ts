import { getGoods, listUnreadyOutlets, saveGoods } from '../../../../contract/console/couriers.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import { type Api, recordActivity } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { lockStore, outletsOf } from '../../stores/index.ts'
import { readGoods, writeGoods } from './goods.ts'
import { missingForCouriers } from './parcel.ts'

const GOODS_CHANGED = {
  en: 'Changed what couriers are told that they carry',
  id: 'Mengubah jenis barang untuk kurir',
}

export function courierConsoleRoutes(api: Api, { db, clock }: Services): void {
  api.console(listUnreadyOutlets, async ({ staff: { store } }) => ({
    data: (await outletsOf(db, store.id))
      .filter((outlet) => outlet.usesCouriers && !outlet.retired)
      .map((outlet) => ({ id: outlet.id, name: outlet.name, missing: missingForCouriers(store, outlet) }))
      .filter(({ missing }) => missing.length > 0),
  }))

  api.console(getGoods, async ({ staff }) => ({ data: await readGoods(db, staff.store) }))

  api.console(saveGoods, ({ staff, body }) =>
    db.transact(async (tx) => {
      const store = await lockStore(tx, staff.store.id)
      const stored = await readGoods(tx, store)
      requireUnchanged(stored, body)
      await writeGoods(tx, store.id, stored, body)
      const data = await readGoods(tx, { ...store, goodsKind: body.kind })
      if (data.version !== stored.version) await recordActivity(tx, staff, GOODS_CHANGED, clock())
      return { data }
    }),
  )
}
