import {
  deleteOutlet,
  listOwnOutlets,
  moveOutlet,
  type OutletSummary,
  pauseOutlet,
  retireOutlet,
} from '../../../../contract/console/outlets.ts'
import { isOpen, openingState } from '../../../../domain/time/hours.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { lockCatalog, refreshListings } from '../../catalog/index.ts'
import { type Api, recordActivity } from '../../identity/index.ts'
import { hasOrders, hasOrdersUnderWay, ordersAtOutlets } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import {
  changeOutlet,
  lockOutlet,
  type Outlet,
  outletAmong,
  outletsOf,
  removeOutlet,
} from '../../stores/index.ts'

/** Whether and where each outlet shows in the shop. */
export function outletStatusRoutes(api: Api, { db, clock }: Services): void {
  function toSummary({ id, urlId, name, address, schedule, retired }: Outlet): OutletSummary {
    const byHours = isOpen(openingState(schedule, clock()).status) ? 'open' : 'closed'
    const status = retired ? 'retired' : schedule.paused ? 'paused' : byHours
    return { id, url_id: urlId, name, address, status }
  }

  api.console(listOwnOutlets, async ({ staff }) => {
    const all = await outletsOf(db, staff.store.id)
    return { data: all.filter(({ id }) => staff.outlets.some((own) => own.id === id)).map(toSummary) }
  })

  api.console(pauseOutlet, ({ staff, params, body: { paused } }) =>
    db.transact(async (tx) => {
      const outlet = await lockOutlet(tx, staff.store.id, outletAmong(staff.outlets, params.id).id)
      const schedule = { ...outlet.schedule, paused }
      if (paused !== outlet.schedule.paused) {
        await changeOutlet(tx, outlet.id, { schedule })
        const action = paused
          ? { en: `Paused orders at ${outlet.name}`, id: `Menjeda pesanan di ${outlet.name}` }
          : { en: `Resumed orders at ${outlet.name}`, id: `Membuka kembali pesanan di ${outlet.name}` }
        await recordActivity(tx, staff, action, clock())
      }
      return { data: toSummary({ ...outlet, schedule }) }
    }),
  )

  api.console(retireOutlet, ({ staff, params, body: { retired } }) =>
    db.transact(async (tx) => {
      const outlet = await lockOutlet(tx, staff.store.id, params.id)
      const { id, name } = outlet
      if (retired && (await hasOrdersUnderWay(tx, ordersAtOutlets([id])))) {
        throw new ApiError('IN_USE', {
          en: `${name} has orders under way. Pause it, and finish or cancel them first.`,
          id: `${name} masih punya pesanan berjalan. Jeda outlet, lalu selesaikan atau batalkan pesanannya dulu.`,
        })
      }
      if (retired !== outlet.retired) {
        await changeOutlet(tx, id, { retired })
        const action = retired
          ? { en: `Retired the outlet ${name}`, id: `Menonaktifkan outlet ${name}` }
          : { en: `Brought back the outlet ${name}`, id: `Mengaktifkan kembali outlet ${name}` }
        await recordActivity(tx, staff, action, clock())
      }
      return { data: toSummary({ ...outlet, retired }) }
    }),
  )

  api.console(moveOutlet, ({ staff, params, body }) =>
    db.transact(async (tx) => {
      await lockCatalog(tx, staff.store.id)
      const all = await outletsOf(tx, staff.store.id)
      const moved = outletAmong(all, params.id)
      const ordered = all.filter((outlet) => outlet !== moved).toSpliced(body.position, 0, moved)
      for (const [position, outlet] of ordered.entries()) {
        if (outlet.position !== position) await changeOutlet(tx, outlet.id, { position })
      }
      const action = {
        en: `Moved ${moved.name} in the outlet list`,
        id: `Mengubah urutan outlet ${moved.name}`,
      }
      await recordActivity(tx, staff, action, clock())
      return {}
    }),
  )

  api.console(deleteOutlet, ({ staff, params }) =>
    db.transact(async (tx) => {
      await lockCatalog(tx, staff.store.id)
      // The stronger lock waits for any order that is being written.
      const { id, name } = await lockOutlet(tx, staff.store.id, params.id, 'update')
      if (await hasOrders(tx, ordersAtOutlets([id]))) {
        throw new ApiError('IN_USE', {
          en: `${name} has had orders, which must be kept. Retire it instead.`,
          id: `${name} punya riwayat pesanan yang harus disimpan. Nonaktifkan saja outlet ini.`,
        })
      }
      await removeOutlet(tx, id)
      await refreshListings(tx, staff.store.id)
      const action = { en: `Deleted the outlet ${name}`, id: `Menghapus outlet ${name}` }
      await recordActivity(tx, staff, action, clock())
      return {}
    }),
  )
}
