import { and, eq, inArray } from 'drizzle-orm'
import { setSoldOut } from '../../../../contract/console/stock.ts'
import { type Api, requireTheirOutlet } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { editCatalog } from './edit.ts'
import { OFFERS } from './offers.ts'
import { nameOnShelf } from './shelf.ts'

export function soldOutRoute(api: Api, services: Services): void {
  api.console(setSoldOut, async ({ staff, query, body }) => {
    const outlet = await requireTheirOutlet(services.db, staff, query.url_id)
    const { kind, ids, sold_out: soldOut } = body
    const { table, of } = OFFERS[kind]
    return editCatalog(services, staff, async ({ tx, record }) => {
      const name = await nameOnShelf(tx, outlet.id, kind, ids)
      await tx
        .update(table)
        .set({ soldOut })
        .where(and(eq(table.outletId, outlet.id), inArray(of, ids)))
      await record({
        en: `Marked ${name} as ${soldOut ? 'sold out' : 'available'} at ${outlet.name}`,
        id: `Menandai ${name} ${soldOut ? 'habis' : 'tersedia'} di ${outlet.name}`,
      })
      return {}
    })
  })
}
