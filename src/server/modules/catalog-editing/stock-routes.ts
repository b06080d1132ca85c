import { and, eq, inArray } from 'drizzle-orm'
import {
  adjustStock,
  browseShelf,
  countStock,
  readStock,
  setSoldOut,
  untrackStock,
  type WireShelfItem,
  type WireStock,
} from '../../../contract/console/stock.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { variants } from '../catalog/tables.ts'
import type { Api } from '../identity/api.ts'
import type { Once } from '../identity/idempotency/apply-once.ts'
import type { StaffMember } from '../identity/staff/logins.ts'
import { requireTheirOutlet } from '../identity/staff/their-outlets.ts'
import { closeStock } from '../inventory/corrections.ts'
import { lockStock } from '../inventory/ledger.ts'
import type { Services } from '../services.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import { type Edit, editCatalog, editCatalogOnce } from './edit.ts'
import { OFFERS } from './offers.ts'
import { shelfItems, shelfPage } from './shelf.ts'
import { type Bin, changeBy, takeCount, toWireStock } from './stock-changes.ts'

interface OutletCall {
  staff: StaffMember
  query: { url_id: string }
}

export function stockRoutes(api: Api, services: Services): void {
  const { db } = services

  const outletFor = ({ staff, query }: OutletCall): Promise<Outlet> =>
    requireTheirOutlet(db, staff, query.url_id)

  /** Under the catalogue's lock, since a product's form and an import also begin and end tracking. */
  async function atBin(
    call: OutletCall & { params: { id: number }; once?: Once<{ data: WireStock }> },
    change?: (bin: Bin) => Promise<void>,
    units?: number,
  ): Promise<{ data: WireStock }> {
    const outlet = await outletFor(call)
    const variantId = call.params.id
    async function work({ tx, now, record }: Edit): Promise<{ data: WireStock }> {
      const name = nameOf(await shelfItems(tx, outlet.id, 'product', eq(variants.id, variantId)), 1)
      const lock = async (): Promise<Bin> => {
        const [level] = await lockStock(tx, outlet.id, [variantId])
        return { tx, now, outletId: outlet.id, variantId, level }
      }
      const before = await lock()
      await change?.(before)
      const after = await lock()
      if (change && (before.level || after.level))
        await record(describeChange(name, outlet.name, before, after, units))
      return { data: await toWireStock(after) }
    }
    return call.once
      ? editCatalogOnce(services, call.staff, call.once, work)
      : editCatalog(services, call.staff, work)
  }

  api.console(browseShelf, async (call) => shelfPage(db, (await outletFor(call)).id, call.query))

  api.console(setSoldOut, async (call) => {
    const outlet = await outletFor(call)
    const { kind, ids, sold_out: soldOut } = call.body
    const { table, of } = OFFERS[kind]
    return editCatalog(services, call.staff, async ({ tx, record }) => {
      const name = nameOf(await shelfItems(tx, outlet.id, kind, inArray(of, ids)), new Set(ids).size)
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

  api.console(readStock, (call) => atBin(call))
  api.console(countStock, (call) => atBin(call, (bin) => takeCount(bin, call.body.count, call.body.as_of)))
  api.console(adjustStock, (call) =>
    atBin(call, (bin) => changeBy(bin, 'adjust', call.body.change), call.body.change),
  )
  api.console(untrackStock, (call) =>
    atBin(call, async ({ tx, level, now }) => level && closeStock(tx, level, now)),
  )
}

/** Refuses unless every entry that was asked for was found, under one item. */
function nameOf([item]: WireShelfItem[], entryCount: number): string {
  if (item?.entries.length !== entryCount) {
    throw new ApiError('NOT_FOUND', {
      en: 'This outlet does not sell that. It may have been deleted.',
      id: 'Outlet ini tidak menjualnya. Mungkin sudah dihapus.',
    })
  }
  const names = item.entries.map((entry) => entry.name).join(', ')
  return names ? `${item.name} (${names})` : item.name
}

/** `units` were added, or when negative written off. Without them it was a count. */
function describeChange(
  name: string,
  outlet: string,
  { level: before }: Bin,
  { level: after }: Bin,
  units = 0,
): Localized {
  if (!after)
    return {
      en: `Stopped tracking the stock of ${name} at ${outlet}`,
      id: `Berhenti melacak stok ${name} di ${outlet}`,
    }
  const figures = before ? `${before.stock} → ${after.stock}` : after.stock
  if (units > 0) {
    return {
      en: `Added ${units} to the stock of ${name} at ${outlet}: ${figures}`,
      id: `Menambah ${units} stok ${name} di ${outlet}: ${figures}`,
    }
  }
  if (units < 0) {
    return {
      en: `Wrote off ${-units} of ${name} at ${outlet}: ${figures}`,
      id: `Mengurangi ${-units} stok ${name} yang rusak atau hilang di ${outlet}: ${figures}`,
    }
  }
  return {
    en: `Counted the stock of ${name} at ${outlet}: ${figures}`,
    id: `Menghitung stok ${name} di ${outlet}: ${figures}`,
  }
}
