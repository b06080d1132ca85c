import { getSale, type Sale, updateSale } from '../../../contract/console/promotions.ts'
import { toBasisPoints, toPercent } from '../../../domain/money.ts'
import type { Db } from '../../platform/db/database.ts'
import { requireUnchanged, versioned } from '../../platform/http/versions.ts'
import { lockCatalog } from '../catalog/index.ts'
import { type Api, recordActivity } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { changeOutlet, lockOutlet, outletsOf } from '../stores/index.ts'

export function saleRoutes(api: Api, { db, clock }: Services): void {
  api.console(getSale, async ({ staff }) => ({ data: await saleOf(db, staff.store.id) }))

  api.console(updateSale, ({ staff, body }) =>
    db.transact(async (tx) => {
      await lockCatalog(tx, staff.store.id)
      requireUnchanged(await saleOf(tx, staff.store.id), body)
      for (const { id, discount } of body.outlets) {
        const { name, pricing } = await lockOutlet(tx, staff.store.id, id)
        const saleDiscount = toBasisPoints(discount)
        if (saleDiscount === pricing.saleDiscount) continue
        await changeOutlet(tx, id, { pricing: { ...pricing, saleDiscount } })
        const rate = String(toPercent(saleDiscount))
        const action = {
          en: `Set the sale discount at ${name} to ${rate}%`,
          id: `Mengatur diskon outlet ${name} menjadi ${rate.replace('.', ',')}%`,
        }
        await recordActivity(tx, staff, action, clock())
      }
      return { data: await saleOf(tx, staff.store.id) }
    }),
  )
}

async function saleOf(db: Db, storeId: number): Promise<Sale> {
  const trading = (await outletsOf(db, storeId)).filter(({ retired }) => !retired)
  return versioned({
    outlets: trading.map(({ id, pricing }) => ({ id, discount: toPercent(pricing.saleDiscount) })),
  })
}
