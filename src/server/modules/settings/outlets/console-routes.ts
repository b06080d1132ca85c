import {
  createOutlet,
  getMapTiles,
  getOutletForm,
  MAX_OUTLETS,
  NEW_OUTLET,
  updateOutlet,
} from '../../../../contract/console/outlets.ts'
import { pastZonesAfter } from '../../../../domain/books/book-days.ts'
import { CASH_FROM_ANYONE, takesCashOnDelivery } from '../../../../domain/fulfilment/cash.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import { copyMenu, lockCatalog } from '../../catalog/index.ts'
import { type Api, recordActivity } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import {
  addOutlet,
  changeOutlet,
  chooseUrlId,
  lockOutlet,
  outletAmong,
  outletsOf,
  outletWithId,
} from '../../stores/index.ts'
import { requireUploadedLogo } from '../require-logo.ts'
import { requireBookingsSeen } from './booked-orders.ts'
import { toOutletColumns, toOutletForm } from './outlet-form.ts'

export function outletConsoleRoutes(api: Api, { db, clock, config }: Services): void {
  api.console(getOutletForm, async ({ staff, params }) => {
    const outlet = await outletWithId(db, outletAmong(staff.outlets, params.id).id)
    return { data: toOutletForm(outlet, staff.store.currency) }
  })

  api.console(createOutlet, ({ staff, body, once }) =>
    once(async (tx) => {
      const { id: storeId, currency } = staff.store
      await lockCatalog(tx, storeId)
      const others = await outletsOf(tx, storeId)
      if (others.length >= MAX_OUTLETS) {
        throw new ApiError('INVALID_REQUEST', {
          en: `A store may have at most ${MAX_OUTLETS} outlets.`,
          id: `Satu toko paling banyak memiliki ${MAX_OUTLETS} outlet.`,
        })
      }
      const source = body.copy_menu_from ? outletAmong(others, body.copy_menu_from) : null
      const model = source ?? others.find(({ retired }) => !retired)
      const cash = model?.cash ?? CASH_FROM_ANYONE
      const form = {
        ...NEW_OUTLET,
        ...body,
        cash_on_delivery: body.cash_on_delivery ?? takesCashOnDelivery(cash),
      }
      await requireUploadedLogo(tx, form.logo)
      const place = {
        storeId,
        urlId: chooseUrlId(form, others),
        position: (others.at(-1)?.position ?? -1) + 1,
        prepayPercent: model?.prepayPercent,
      }
      const outlet = await addOutlet(tx, { ...toOutletColumns(form, currency, { cash }), ...place })
      if (source) await copyMenu(tx, source.storeId, source.id, outlet.id)
      const action = { en: `Added the outlet ${outlet.name}`, id: `Menambah outlet ${outlet.name}` }
      await recordActivity(tx, staff, action, clock())
      return { data: toOutletForm(outlet, currency) }
    }),
  )

  api.console(updateOutlet, ({ staff, params, body }) =>
    db.transact(async (tx) => {
      const { id: storeId, currency } = staff.store
      // So that two outlets cannot take one id at once.
      await lockCatalog(tx, storeId)
      const before = await lockOutlet(tx, storeId, outletAmong(staff.outlets, params.id).id)
      const saved = toOutletForm(before, currency)
      requireUnchanged(saved, body)
      await requireUploadedLogo(tx, body.logo)
      const others = (await outletsOf(tx, storeId)).filter(({ id }) => id !== before.id)
      const urlId = body.url_id === before.urlId ? before.urlId : chooseUrlId(body, others)
      const columns = toOutletColumns({ ...saved, ...body }, currency, before)
      const change = { schedule: columns.schedule, seenThrough: body.orders_seen_through }
      await requireBookingsSeen(tx, before, change, clock())
      const pastZones = pastZonesAfter(before, columns.schedule.timeZone, clock())
      const outlet = await changeOutlet(tx, before.id, { ...columns, urlId, pastZones })
      const action = { en: `Changed the outlet ${outlet.name}`, id: `Mengubah outlet ${outlet.name}` }
      await recordActivity(tx, staff, action, clock())
      return { data: toOutletForm(outlet, currency) }
    }),
  )

  api.console(getMapTiles, () => {
    const { url, attribution, attributionUrl } = config.maps.tiles
    return { data: { url, attribution, attribution_url: attributionUrl } }
  })
}
